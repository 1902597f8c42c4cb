<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coin" tilewidth="24" tileheight="30" tilecount="6" columns="6">
 <image source="coin.png" width="144" height="30"/>
 <tile id="0" type="Coin">
  <properties>
   <property name="look" value="upright"/>
   <property name="size_x" type="float" value="0.4"/>
   <property name="size_y" type="float" value="0.4"/>
   <property name="size_z" type="float" value="0.8"/>
  </properties>
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
  </animation>
 </tile>
</tileset>
