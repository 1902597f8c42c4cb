<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="190" tileheight="149" tilecount="28" columns="7">
 <tileoffset x="-28" y="6" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-trees.png" width="1330" height="596" />
 <tile id="0" type="oak">
  <properties>
   <property name="anchor_x" type="float" value="50.082" />
   <property name="anchor_y" type="float" value="132.5746" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.9338" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="oak">
  <properties>
   <property name="anchor_x" type="float" value="71.899" />
   <property name="anchor_y" type="float" value="133.8434" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.6913" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2" type="oak">
  <properties>
   <property name="anchor_x" type="float" value="55.8367" />
   <property name="anchor_y" type="float" value="138.7205" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.4854" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" type="oak">
  <properties>
   <property name="anchor_x" type="float" value="65.4631" />
   <property name="anchor_y" type="float" value="139.2803" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.1526" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4" type="birch">
  <properties>
   <property name="anchor_x" type="float" value="60.627" />
   <property name="anchor_y" type="float" value="129.7316" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.2142" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5" type="birch">
  <properties>
   <property name="anchor_x" type="float" value="58.708" />
   <property name="anchor_y" type="float" value="133.9539" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.9632" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6" type="birch">
  <properties>
   <property name="anchor_x" type="float" value="59.7509" />
   <property name="anchor_y" type="float" value="140.0369" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.5911" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="maple">
  <properties>
   <property name="anchor_x" type="float" value="53.9347" />
   <property name="anchor_y" type="float" value="130.7101" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.9313" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="maple">
  <properties>
   <property name="anchor_x" type="float" value="59.6265" />
   <property name="anchor_y" type="float" value="127.642" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.7727" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="maple">
  <properties>
   <property name="anchor_x" type="float" value="67.4392" />
   <property name="anchor_y" type="float" value="132.1037" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.0147" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10" type="aspen">
  <properties>
   <property name="anchor_x" type="float" value="68.9403" />
   <property name="anchor_y" type="float" value="133.1814" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.2352" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11" type="aspen">
  <properties>
   <property name="anchor_x" type="float" value="58.2544" />
   <property name="anchor_y" type="float" value="128.273" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.9139" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12" type="cherry">
  <properties>
   <property name="anchor_x" type="float" value="51.3985" />
   <property name="anchor_y" type="float" value="132.6646" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.3128" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13" type="cherry">
  <properties>
   <property name="anchor_x" type="float" value="54.8281" />
   <property name="anchor_y" type="float" value="131.9923" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.1131" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="apple">
  <properties>
   <property name="anchor_x" type="float" value="58.252" />
   <property name="anchor_y" type="float" value="131.4582" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.2589" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="apple">
  <properties>
   <property name="anchor_x" type="float" value="53.136" />
   <property name="anchor_y" type="float" value="136.9024" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.1167" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="poplar">
  <properties>
   <property name="anchor_x" type="float" value="70.3277" />
   <property name="anchor_y" type="float" value="136.5326" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.636" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="poplar">
  <properties>
   <property name="anchor_x" type="float" value="59.2881" />
   <property name="anchor_y" type="float" value="131.9774" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.2806" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="spruce">
  <properties>
   <property name="anchor_x" type="float" value="58.1437" />
   <property name="anchor_y" type="float" value="132.7687" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.8" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19" type="spruce">
  <properties>
   <property name="anchor_x" type="float" value="68.5757" />
   <property name="anchor_y" type="float" value="134.8508" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.3" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20" type="spruce">
  <properties>
   <property name="anchor_x" type="float" value="54.7085" />
   <property name="anchor_y" type="float" value="132.8173" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.8" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21" type="spruce">
  <properties>
   <property name="anchor_x" type="float" value="60.6047" />
   <property name="anchor_y" type="float" value="138.8673" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.1" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22" type="fir">
  <properties>
   <property name="anchor_x" type="float" value="67.5833" />
   <property name="anchor_y" type="float" value="135.6385" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="3.6" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23" type="fir">
  <properties>
   <property name="anchor_x" type="float" value="55.6723" />
   <property name="anchor_y" type="float" value="135.4786" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24" type="fir">
  <properties>
   <property name="anchor_x" type="float" value="58.9899" />
   <property name="anchor_y" type="float" value="139.8867" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="2.3" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
