<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bridge" tilewidth="262" tileheight="152" tilecount="20" columns="5">
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-bridge.png" width="1310" height="608" />
 <tile id="0" type="far railing">
  <properties>
   <property name="anchor_x" type="float" value="256" />
   <property name="anchor_y" type="float" value="153" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="8" />
   <property name="size_y" type="float" value="0.1875" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/bridge-0.glb" />
  </properties>
 </tile>
 <tile id="1" type="near railing">
  <properties>
   <property name="anchor_x" type="float" value="256" />
   <property name="anchor_y" type="float" value="153" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="8" />
   <property name="size_y" type="float" value="0.1875" />
   <property name="size_z" type="float" value="1.3" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/bridge-1.glb" />
  </properties>
 </tile>
 <tile id="2" type="deck">
  <properties>
   <property name="anchor_x" type="float" value="162" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="4" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.125" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/bridge-2.glb" />
  </properties>
 </tile>
 <tile id="3" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.0469" />
   <property name="model" type="file" value="./island-models/bridge-3.glb" />
  </properties>
 </tile>
 <tile id="4" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.0469" />
   <property name="model" type="file" value="./island-models/bridge-4.glb" />
  </properties>
 </tile>
 <tile id="5" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.1406" />
   <property name="model" type="file" value="./island-models/bridge-5.glb" />
  </properties>
 </tile>
 <tile id="6" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.1406" />
   <property name="model" type="file" value="./island-models/bridge-6.glb" />
  </properties>
 </tile>
 <tile id="7" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.2344" />
   <property name="model" type="file" value="./island-models/bridge-7.glb" />
  </properties>
 </tile>
 <tile id="8" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.2344" />
   <property name="model" type="file" value="./island-models/bridge-8.glb" />
  </properties>
 </tile>
 <tile id="9" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.3281" />
   <property name="model" type="file" value="./island-models/bridge-9.glb" />
  </properties>
 </tile>
 <tile id="10" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.3281" />
   <property name="model" type="file" value="./island-models/bridge-10.glb" />
  </properties>
 </tile>
 <tile id="11" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.4219" />
   <property name="model" type="file" value="./island-models/bridge-11.glb" />
  </properties>
 </tile>
 <tile id="12" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.4219" />
   <property name="model" type="file" value="./island-models/bridge-12.glb" />
  </properties>
 </tile>
 <tile id="13" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.5156" />
   <property name="model" type="file" value="./island-models/bridge-13.glb" />
  </properties>
 </tile>
 <tile id="14" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.5156" />
   <property name="model" type="file" value="./island-models/bridge-14.glb" />
  </properties>
 </tile>
 <tile id="15" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.6094" />
   <property name="model" type="file" value="./island-models/bridge-15.glb" />
  </properties>
 </tile>
 <tile id="16" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.6094" />
   <property name="model" type="file" value="./island-models/bridge-16.glb" />
  </properties>
 </tile>
 <tile id="17" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.7031" />
   <property name="model" type="file" value="./island-models/bridge-17.glb" />
  </properties>
 </tile>
 <tile id="18" type="tread">
  <properties>
   <property name="anchor_x" type="float" value="102" />
   <property name="anchor_y" type="float" value="152" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.7031" />
   <property name="model" type="file" value="./island-models/bridge-18.glb" />
  </properties>
 </tile>
</tileset>
