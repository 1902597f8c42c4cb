<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="people" tilewidth="64" tileheight="52" tilecount="9" columns="9">
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-people.png" width="576" height="52" />
 <tile id="0" type="villager">
  <properties>
   <property name="anchor_x" type="float" value="14" />
   <property name="anchor_y" type="float" value="53.4" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.4" />
   <property name="size_y" type="float" value="0.4" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-0.glb" />
  </properties>
 </tile>
 <tile id="1" type="villager">
  <properties>
   <property name="anchor_x" type="float" value="14" />
   <property name="anchor_y" type="float" value="51.4" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.4" />
   <property name="size_y" type="float" value="0.4" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-1.glb" />
  </properties>
 </tile>
 <tile id="2" type="villager">
  <properties>
   <property name="anchor_x" type="float" value="12" />
   <property name="anchor_y" type="float" value="53.4" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.4" />
   <property name="size_y" type="float" value="0.4" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-2.glb" />
  </properties>
 </tile>
 <tile id="3" type="villager">
  <properties>
   <property name="anchor_x" type="float" value="14" />
   <property name="anchor_y" type="float" value="51.4" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.4" />
   <property name="size_y" type="float" value="0.4" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-3.glb" />
  </properties>
 </tile>
 <tile id="4" type="villager">
  <properties>
   <property name="anchor_x" type="float" value="14" />
   <property name="anchor_y" type="float" value="53.4" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.4" />
   <property name="size_y" type="float" value="0.4" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-4.glb" />
  </properties>
 </tile>
 <tile id="5" type="villager">
  <properties>
   <property name="anchor_x" type="float" value="14" />
   <property name="anchor_y" type="float" value="51.4" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.4" />
   <property name="size_y" type="float" value="0.4" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-5.glb" />
  </properties>
 </tile>
 <tile id="6" type="sheep">
  <properties>
   <property name="anchor_x" type="float" value="22" />
   <property name="anchor_y" type="float" value="51" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.55" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-6.glb" />
  </properties>
 </tile>
 <tile id="7" type="sheep">
  <properties>
   <property name="anchor_x" type="float" value="27" />
   <property name="anchor_y" type="float" value="52" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.55" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-7.glb" />
  </properties>
 </tile>
 <tile id="8" type="sheep">
  <properties>
   <property name="anchor_x" type="float" value="28" />
   <property name="anchor_y" type="float" value="54" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.55" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/people-8.glb" />
  </properties>
 </tile>
</tileset>
