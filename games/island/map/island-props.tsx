<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="146" tileheight="120" tilecount="14" columns="7">
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-props.png" width="1022" height="240" />
 <tile id="0" type="fence x">
  <properties>
   <property name="anchor_x" type="float" value="77" />
   <property name="anchor_y" type="float" value="117" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.875" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="0.625" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-0.glb" />
  </properties>
 </tile>
 <tile id="1" type="fence y">
  <properties>
   <property name="anchor_x" type="float" value="53" />
   <property name="anchor_y" type="float" value="117" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="0.875" />
   <property name="size_z" type="float" value="0.625" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-1.glb" />
  </properties>
 </tile>
 <tile id="2" type="crates">
  <properties>
   <property name="anchor_x" type="float" value="62" />
   <property name="anchor_y" type="float" value="120" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.625" />
   <property name="size_y" type="float" value="0.625" />
   <property name="size_z" type="float" value="0.85" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-2.glb" />
  </properties>
 </tile>
 <tile id="3" type="barrel">
  <properties>
   <property name="anchor_x" type="float" value="63" />
   <property name="anchor_y" type="float" value="121" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.6" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-3.glb" />
  </properties>
 </tile>
 <tile id="4" type="light">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="120" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.25" />
   <property name="size_y" type="float" value="0.25" />
   <property name="size_z" type="float" value="1.9" />
   <property name="solid" type="bool" value="true" />
   <property name="color" value="#ffc880" />
   <property name="height" type="float" value="1.615" />
   <property name="nightly" type="bool" value="true" />
   <property name="radius" type="float" value="6" />
   <property name="model" type="file" value="./island-models/props-4.glb" />
  </properties>
 </tile>
 <tile id="5" type="bench">
  <properties>
   <property name="anchor_x" type="float" value="73" />
   <property name="anchor_y" type="float" value="120" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.375" />
   <property name="size_z" type="float" value="0.55" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-5.glb" />
  </properties>
 </tile>
 <tile id="6" type="well">
  <properties>
   <property name="anchor_x" type="float" value="51" />
   <property name="anchor_y" type="float" value="121" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1.75" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-6.glb" />
  </properties>
 </tile>
 <tile id="7" type="stall">
  <properties>
   <property name="anchor_x" type="float" value="54" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1.6" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-7.glb" />
  </properties>
 </tile>
 <tile id="8" type="stall">
  <properties>
   <property name="anchor_x" type="float" value="42" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1.5" />
   <property name="size_z" type="float" value="1.6" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-8.glb" />
  </properties>
 </tile>
 <tile id="9" type="haystack">
  <properties>
   <property name="anchor_x" type="float" value="63" />
   <property name="anchor_y" type="float" value="122" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.875" />
   <property name="size_y" type="float" value="0.875" />
   <property name="size_z" type="float" value="1" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-9.glb" />
  </properties>
 </tile>
 <tile id="10" type="cart">
  <properties>
   <property name="anchor_x" type="float" value="84" />
   <property name="anchor_y" type="float" value="121" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.75" />
   <property name="size_y" type="float" value="0.875" />
   <property name="size_z" type="float" value="0.8" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-10.glb" />
  </properties>
 </tile>
 <tile id="11" type="pier">
  <properties>
   <property name="anchor_x" type="float" value="72" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.25" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.25" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-11.glb" />
  </properties>
 </tile>
 <tile id="12" type="rowing boat">
  <properties>
   <property name="anchor_x" type="float" value="48" />
   <property name="anchor_y" type="float" value="125" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.875" />
   <property name="size_y" type="float" value="2" />
   <property name="size_z" type="float" value="0.4" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-12.glb" />
  </properties>
 </tile>
 <tile id="13" type="sailing boat">
  <properties>
   <property name="anchor_x" type="float" value="20" />
   <property name="anchor_y" type="float" value="127" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="1.125" />
   <property name="size_y" type="float" value="3" />
   <property name="size_z" type="float" value="2.9" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/props-13.glb" />
  </properties>
 </tile>
</tileset>
