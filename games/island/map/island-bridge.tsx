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
  </properties>
 </tile>
</tileset>
