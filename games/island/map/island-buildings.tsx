<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="buildings" tilewidth="494" tileheight="245" tilecount="12" columns="3">
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-buildings.png" width="1482" height="980" />
 <tile id="0" type="cottage">
  <properties>
   <property name="anchor_x" type="float" value="221" />
   <property name="anchor_y" type="float" value="239" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="3" />
   <property name="size_y" type="float" value="3" />
   <property name="size_z" type="float" value="3.2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-0.glb" />
  </properties>
 </tile>
 <tile id="1" type="cottage">
  <properties>
   <property name="anchor_x" type="float" value="219" />
   <property name="anchor_y" type="float" value="241" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="3" />
   <property name="size_y" type="float" value="3" />
   <property name="size_z" type="float" value="3.2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-1.glb" />
  </properties>
 </tile>
 <tile id="2" type="cottage">
  <properties>
   <property name="anchor_x" type="float" value="237" />
   <property name="anchor_y" type="float" value="241" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="3" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="2.7" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-2.glb" />
  </properties>
 </tile>
 <tile id="3" type="cottage">
  <properties>
   <property name="anchor_x" type="float" value="203" />
   <property name="anchor_y" type="float" value="240" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="2" />
   <property name="size_y" type="float" value="3" />
   <property name="size_z" type="float" value="2.7" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-3.glb" />
  </properties>
 </tile>
 <tile id="4" type="cottage">
  <properties>
   <property name="anchor_x" type="float" value="238" />
   <property name="anchor_y" type="float" value="241" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="3" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="2.7" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-4.glb" />
  </properties>
 </tile>
 <tile id="5" type="windmill">
  <properties>
   <property name="anchor_x" type="float" value="207" />
   <property name="anchor_y" type="float" value="240" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="2" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="4.5" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-5.glb" />
  </properties>
 </tile>
 <tile id="6" type="lighthouse">
  <properties>
   <property name="anchor_x" type="float" value="179" />
   <property name="anchor_y" type="float" value="252" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="2" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="5.5" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-6.glb" />
  </properties>
 </tile>
 <tile id="7" type="roof">
  <properties>
   <property name="anchor_x" type="float" value="263" />
   <property name="anchor_y" type="float" value="231" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="6.25" />
   <property name="size_y" type="float" value="5.25" />
   <property name="size_z" type="float" value="2.4" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/buildings-7.glb" />
  </properties>
 </tile>
 <tile id="8" type="house shadow">
  <properties>
   <property name="look" value="flat" />
  </properties>
 </tile>
 <tile id="9" type="bridge shadow">
  <properties>
   <property name="look" value="flat" />
  </properties>
 </tile>
</tileset>
