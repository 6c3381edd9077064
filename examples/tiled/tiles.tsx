<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="tiles.png" width="128" height="48"/>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="one way"/>
 <tile id="5" type="spikes"/>
 <tile id="6" type="ladder"/>
 <tile id="7" type="ice"/>
 <tile id="12" type="bounce pad"/>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="250"/>
   <frame tileid="20" duration="250"/>
   <frame tileid="21" duration="250"/>
   <frame tileid="22" duration="250"/>
  </animation>
 </tile>
</tileset>
