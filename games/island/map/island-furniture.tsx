<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furniture" tilewidth="116" tileheight="89" tilecount="6" columns="6">
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-furniture.png" width="696" height="89" />
 <tile id="0" type="table">
  <properties>
   <property name="anchor_x" type="float" value="57" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.25" />
   <property name="size_y" type="float" value="0.75" />
   <property name="size_z" type="float" value="0.55" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/furniture-0.glb" />
  </properties>
 </tile>
 <tile id="1" type="bed">
  <properties>
   <property name="anchor_x" type="float" value="63" />
   <property name="anchor_y" type="float" value="87" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.75" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.5" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/furniture-1.glb" />
  </properties>
 </tile>
 <tile id="2" type="bookcase">
  <properties>
   <property name="anchor_x" type="float" value="27" />
   <property name="anchor_y" type="float" value="87" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.375" />
   <property name="size_y" type="float" value="0.875" />
   <property name="size_z" type="float" value="1.45" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/furniture-2.glb" />
  </properties>
 </tile>
 <tile id="3" type="hearth">
  <properties>
   <property name="anchor_x" type="float" value="21" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1.25" />
   <property name="size_z" type="float" value="1.95" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/furniture-3.glb" />
  </properties>
 </tile>
 <tile id="4" type="chest">
  <properties>
   <property name="anchor_x" type="float" value="49" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.75" />
   <property name="size_z" type="float" value="0.45" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/furniture-4.glb" />
  </properties>
 </tile>
 <tile id="5" type="rug">
  <properties>
   <property name="look" value="flat" />
  </properties>
 </tile>
</tileset>
