<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="undergrowth" tilewidth="108" tileheight="84" tilecount="42" columns="14">
 <tileoffset x="-12" y="8" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-undergrowth.png" width="1512" height="252" />
 <tile id="0" type="tuft">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.3" />
  </properties>
 </tile>
 <tile id="1" type="tuft">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.24" />
  </properties>
 </tile>
 <tile id="2" type="marram">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.36" />
  </properties>
 </tile>
 <tile id="3" type="reeds">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.7" />
  </properties>
 </tile>
 <tile id="4" type="reeds">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.55" />
  </properties>
 </tile>
 <tile id="5" type="poppies">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.26" />
  </properties>
 </tile>
 <tile id="6" type="poppies">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.26" />
  </properties>
 </tile>
 <tile id="7" type="daisies">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.2" />
  </properties>
 </tile>
 <tile id="8" type="daisies">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.22" />
  </properties>
 </tile>
 <tile id="9" type="lupins">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.36" />
  </properties>
 </tile>
 <tile id="10" type="lupins">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.34" />
  </properties>
 </tile>
 <tile id="11" type="wheat">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.48" />
  </properties>
 </tile>
 <tile id="12" type="wheat">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.5" />
  </properties>
 </tile>
 <tile id="13" type="bush">
  <properties>
   <property name="anchor_x" type="float" value="41.6134" />
   <property name="anchor_y" type="float" value="69.5913" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.611" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="flowering bush">
  <properties>
   <property name="anchor_x" type="float" value="49.4538" />
   <property name="anchor_y" type="float" value="66.1306" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.5335" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="bush">
  <properties>
   <property name="anchor_x" type="float" value="40.422" />
   <property name="anchor_y" type="float" value="66.6014" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.6522" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="flowering bush">
  <properties>
   <property name="anchor_x" type="float" value="47.6779" />
   <property name="anchor_y" type="float" value="68.3042" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.6677" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="bush">
  <properties>
   <property name="anchor_x" type="float" value="37.7393" />
   <property name="anchor_y" type="float" value="66.6436" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.7331" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="flowering bush">
  <properties>
   <property name="anchor_x" type="float" value="43.8802" />
   <property name="anchor_y" type="float" value="72.6975" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.598" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19" type="stones">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="63.328" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.208" />
   <property name="size_y" type="float" value="0.208" />
   <property name="size_z" type="float" value="0.104" />
  </properties>
 </tile>
 <tile id="20" type="boulder">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68.192" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.512" />
   <property name="size_y" type="float" value="0.512" />
   <property name="size_z" type="float" value="0.336" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21" type="crag">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="76" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.736" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22" type="sea rock">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="66.144" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.384" />
   <property name="size_y" type="float" value="0.384" />
   <property name="size_z" type="float" value="0.3648" />
  </properties>
 </tile>
 <tile id="23" type="fern">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.3" />
  </properties>
 </tile>
 <tile id="24" type="lilies">
  <properties>
   <property name="look" value="flat" />
  </properties>
 </tile>
 <tile id="25" type="stones">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="64.16" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.26" />
   <property name="size_y" type="float" value="0.26" />
   <property name="size_z" type="float" value="0.13" />
  </properties>
 </tile>
 <tile id="26" type="boulder">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="70.24" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.64" />
   <property name="size_y" type="float" value="0.64" />
   <property name="size_z" type="float" value="0.42" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27" type="crag">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="76" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1.15" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28" type="sea rock">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="69.6" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.6" />
   <property name="size_y" type="float" value="0.6" />
   <property name="size_z" type="float" value="0.57" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29" type="fern">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.3" />
  </properties>
 </tile>
 <tile id="30" type="lilies">
  <properties>
   <property name="look" value="flat" />
  </properties>
 </tile>
 <tile id="31" type="stones">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="64.992" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.312" />
   <property name="size_y" type="float" value="0.312" />
   <property name="size_z" type="float" value="0.156" />
  </properties>
 </tile>
 <tile id="32" type="boulder">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="72.288" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.768" />
   <property name="size_y" type="float" value="0.768" />
   <property name="size_z" type="float" value="0.504" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33" type="crag">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="76" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1.656" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34" type="sea rock">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="73.824" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.864" />
   <property name="size_y" type="float" value="0.864" />
   <property name="size_z" type="float" value="0.8208" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35" type="fern">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.3" />
  </properties>
 </tile>
 <tile id="36" type="lilies">
  <properties>
   <property name="look" value="flat" />
  </properties>
 </tile>
 <tile id="37" type="toadstools">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.2" />
  </properties>
 </tile>
 <tile id="38" type="log">
  <properties>
   <property name="anchor_x" type="float" value="53.6" />
   <property name="anchor_y" type="float" value="69.6" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.9" />
   <property name="size_y" type="float" value="0.3" />
   <property name="size_z" type="float" value="0.3" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39" type="log">
  <properties>
   <property name="anchor_x" type="float" value="34.4" />
   <property name="anchor_y" type="float" value="69.6" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.3" />
   <property name="size_y" type="float" value="0.9" />
   <property name="size_z" type="float" value="0.3" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40" type="cabbages">
  <properties>
   <property name="anchor_x" type="float" value="44" />
   <property name="anchor_y" type="float" value="68" />
   <property name="look" value="upright" />
   <property name="size_x" type="float" value="0.5" />
   <property name="size_y" type="float" value="0.5" />
   <property name="size_z" type="float" value="0.25" />
  </properties>
 </tile>
</tileset>
