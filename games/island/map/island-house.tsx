<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="house" tilewidth="48" tileheight="87" tilecount="24" columns="24">
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-house.png" width="1152" height="87" />
 <tile id="0" type="stone wall x">
  <properties>
   <property name="anchor_x" type="float" value="38" />
   <property name="anchor_y" type="float" value="87" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-0.glb" />
  </properties>
 </tile>
 <tile id="1" type="stone wall y">
  <properties>
   <property name="anchor_x" type="float" value="10" />
   <property name="anchor_y" type="float" value="87" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-1.glb" />
  </properties>
 </tile>
 <tile id="2" type="stone window x">
  <properties>
   <property name="anchor_x" type="float" value="38" />
   <property name="anchor_y" type="float" value="87" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-2.glb" />
  </properties>
 </tile>
 <tile id="3" type="stone window y">
  <properties>
   <property name="anchor_x" type="float" value="10" />
   <property name="anchor_y" type="float" value="87" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-3.glb" />
  </properties>
 </tile>
 <tile id="4" type="timber wall x">
  <properties>
   <property name="anchor_x" type="float" value="38" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-4.glb" />
  </properties>
 </tile>
 <tile id="5" type="timber wall y">
  <properties>
   <property name="anchor_x" type="float" value="9" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-5.glb" />
  </properties>
 </tile>
 <tile id="6" type="timber window x">
  <properties>
   <property name="anchor_x" type="float" value="38" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-6.glb" />
  </properties>
 </tile>
 <tile id="7" type="timber window y">
  <properties>
   <property name="anchor_x" type="float" value="9" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-7.glb" />
  </properties>
 </tile>
 <tile id="8" type="inner wall x">
  <properties>
   <property name="anchor_x" type="float" value="38" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-8.glb" />
  </properties>
 </tile>
 <tile id="9" type="inner wall y">
  <properties>
   <property name="anchor_x" type="float" value="9" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-9.glb" />
  </properties>
 </tile>
 <tile id="10" type="inner window x">
  <properties>
   <property name="anchor_x" type="float" value="38" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-10.glb" />
  </properties>
 </tile>
 <tile id="11" type="inner window y">
  <properties>
   <property name="anchor_x" type="float" value="9" />
   <property name="anchor_y" type="float" value="86" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-11.glb" />
  </properties>
 </tile>
 <tile id="12" type="stone doorway x">
  <properties>
   <property name="anchor_x" type="float" value="43" />
   <property name="anchor_y" type="float" value="84" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="0.5" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-12.glb" />
  </properties>
 </tile>
 <tile id="13" type="stone doorway y">
  <properties>
   <property name="anchor_x" type="float" value="4" />
   <property name="anchor_y" type="float" value="84" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.5" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-13.glb" />
  </properties>
 </tile>
 <tile id="14" type="post">
  <properties>
   <property name="anchor_x" type="float" value="24" />
   <property name="anchor_y" type="float" value="87" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.125" />
   <property name="size_y" type="float" value="0.125" />
   <property name="size_z" type="float" value="2" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-14.glb" />
  </properties>
 </tile>
 <tile id="15" type="banister">
  <properties>
   <property name="anchor_x" type="float" value="39" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.0625" />
   <property name="size_z" type="float" value="0.6" />
   <property name="solid" type="bool" value="true" />
   <property name="model" type="file" value="./island-models/house-15.glb" />
  </properties>
 </tile>
 <tile id="16" type="step 1">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.25" />
   <property name="model" type="file" value="./island-models/house-16.glb" />
  </properties>
 </tile>
 <tile id="17" type="step 2">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.5" />
   <property name="model" type="file" value="./island-models/house-17.glb" />
  </properties>
 </tile>
 <tile id="18" type="step 3">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.75" />
   <property name="model" type="file" value="./island-models/house-18.glb" />
  </properties>
 </tile>
 <tile id="19" type="step 4">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="./island-models/house-19.glb" />
  </properties>
 </tile>
 <tile id="20" type="step 5">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1.25" />
   <property name="model" type="file" value="./island-models/house-20.glb" />
  </properties>
 </tile>
 <tile id="21" type="step 6">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1.5" />
   <property name="model" type="file" value="./island-models/house-21.glb" />
  </properties>
 </tile>
 <tile id="22" type="step 7">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1.75" />
   <property name="model" type="file" value="./island-models/house-22.glb" />
  </properties>
 </tile>
 <tile id="23" type="step 8">
  <properties>
   <property name="anchor_x" type="float" value="16" />
   <property name="anchor_y" type="float" value="88" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2" />
   <property name="model" type="file" value="./island-models/house-23.glb" />
  </properties>
 </tile>
</tileset>
