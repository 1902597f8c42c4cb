<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kit" tilewidth="66" tileheight="123" tilecount="32" columns="16" objectalignment="bottomleft">
 <properties>
  <property name="depth" type="file" value="kit-depth.png" />
 </properties>
 <tileoffset x="-1" y="4" />
 <grid orientation="isometric" width="64" height="32" />
 <image source="kit.png" width="1056" height="246" />
 <tile id="0" type="deck">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/deck.glb" />
   <property name="angle" type="float" value="90" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="1" type="deck">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/deck.glb" />
   <property name="angle" type="float" value="180" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="2" type="deck">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/deck.glb" />
   <property name="angle" type="float" value="270" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="3" type="deck">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/deck.glb" />
   <property name="angle" type="float" value="0" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="4" type="doorway">
  <properties>
   <property name="anchor_x" type="float" value="43.88" />
   <property name="anchor_y" type="float" value="113.56" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.32" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/doorway.glb" />
   <property name="angle" type="float" value="90" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="5" type="doorway">
  <properties>
   <property name="anchor_x" type="float" value="22.12" />
   <property name="anchor_y" type="float" value="113.56" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.32" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/doorway.glb" />
   <property name="angle" type="float" value="180" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="6" type="doorway">
  <properties>
   <property name="anchor_x" type="float" value="43.88" />
   <property name="anchor_y" type="float" value="113.56" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.32" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/doorway.glb" />
   <property name="angle" type="float" value="270" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="7" type="doorway">
  <properties>
   <property name="anchor_x" type="float" value="22.12" />
   <property name="anchor_y" type="float" value="113.56" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.32" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/doorway.glb" />
   <property name="angle" type="float" value="0" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="8" type="floor">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/floor.glb" />
   <property name="angle" type="float" value="90" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="9" type="floor">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/floor.glb" />
   <property name="angle" type="float" value="180" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="10" type="floor">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/floor.glb" />
   <property name="angle" type="float" value="270" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="11" type="floor">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/floor.glb" />
   <property name="angle" type="float" value="0" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="12" type="grass">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/grass.glb" />
   <property name="angle" type="float" value="90" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="13" type="grass">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/grass.glb" />
   <property name="angle" type="float" value="180" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="14" type="grass">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/grass.glb" />
   <property name="angle" type="float" value="270" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="15" type="grass">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="0.0039" />
   <property name="model" type="file" value="kit/grass.glb" />
   <property name="angle" type="float" value="0" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="16" type="stairs">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/stairs.glb" />
   <property name="angle" type="float" value="90" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="17" type="stairs">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/stairs.glb" />
   <property name="angle" type="float" value="180" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="18" type="stairs">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/stairs.glb" />
   <property name="angle" type="float" value="270" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="19" type="stairs">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="1" />
   <property name="model" type="file" value="kit/stairs.glb" />
   <property name="angle" type="float" value="0" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="20" type="tower">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119.16" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.01" />
   <property name="size_y" type="float" value="1.01" />
   <property name="size_z" type="float" value="2.7" />
   <property name="model" type="file" value="kit/tower.glb" />
   <property name="angle" type="float" value="90" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="21" type="tower">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119.16" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.01" />
   <property name="size_y" type="float" value="1.01" />
   <property name="size_z" type="float" value="2.7" />
   <property name="model" type="file" value="kit/tower.glb" />
   <property name="angle" type="float" value="180" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="22" type="tower">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119.16" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.01" />
   <property name="size_y" type="float" value="1.01" />
   <property name="size_z" type="float" value="2.7" />
   <property name="model" type="file" value="kit/tower.glb" />
   <property name="angle" type="float" value="270" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="23" type="tower">
  <properties>
   <property name="anchor_x" type="float" value="33" />
   <property name="anchor_y" type="float" value="119.16" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1.01" />
   <property name="size_y" type="float" value="1.01" />
   <property name="size_z" type="float" value="2.7" />
   <property name="model" type="file" value="kit/tower.glb" />
   <property name="angle" type="float" value="0" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="anchor_x" type="float" value="44.66" />
   <property name="anchor_y" type="float" value="113.17" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.2713" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/wall.glb" />
   <property name="angle" type="float" value="90" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="anchor_x" type="float" value="21.34" />
   <property name="anchor_y" type="float" value="113.17" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.2713" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/wall.glb" />
   <property name="angle" type="float" value="180" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="26" type="wall">
  <properties>
   <property name="anchor_x" type="float" value="44.66" />
   <property name="anchor_y" type="float" value="113.17" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="1" />
   <property name="size_y" type="float" value="0.2713" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/wall.glb" />
   <property name="angle" type="float" value="270" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
 <tile id="27" type="wall">
  <properties>
   <property name="anchor_x" type="float" value="21.34" />
   <property name="anchor_y" type="float" value="113.17" />
   <property name="look" value="block" />
   <property name="size_x" type="float" value="0.2713" />
   <property name="size_y" type="float" value="1" />
   <property name="size_z" type="float" value="2.25" />
   <property name="model" type="file" value="kit/wall.glb" />
   <property name="angle" type="float" value="0" />
   <property name="collision" value="mesh" />
  </properties>
 </tile>
</tileset>
