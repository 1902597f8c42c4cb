<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="64" tileheight="32" tilecount="1104" columns="24">
 <grid orientation="isometric" width="64" height="32" />
 <image source="island-ground.png" width="1536" height="1472" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="360" />
   <frame tileid="1" duration="360" />
   <frame tileid="2" duration="360" />
   <frame tileid="3" duration="360" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4" duration="360" />
   <frame tileid="5" duration="360" />
   <frame tileid="6" duration="360" />
   <frame tileid="7" duration="360" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8" duration="360" />
   <frame tileid="9" duration="360" />
   <frame tileid="10" duration="360" />
   <frame tileid="11" duration="360" />
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="360" />
   <frame tileid="13" duration="360" />
   <frame tileid="14" duration="360" />
   <frame tileid="15" duration="360" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="16" duration="360" />
   <frame tileid="17" duration="360" />
   <frame tileid="18" duration="360" />
   <frame tileid="19" duration="360" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="20" duration="360" />
   <frame tileid="21" duration="360" />
   <frame tileid="22" duration="360" />
   <frame tileid="23" duration="360" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="24" duration="360" />
   <frame tileid="25" duration="360" />
   <frame tileid="26" duration="360" />
   <frame tileid="27" duration="360" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="28" duration="360" />
   <frame tileid="29" duration="360" />
   <frame tileid="30" duration="360" />
   <frame tileid="31" duration="360" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="32" duration="360" />
   <frame tileid="33" duration="360" />
   <frame tileid="34" duration="360" />
   <frame tileid="35" duration="360" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="36" duration="360" />
   <frame tileid="37" duration="360" />
   <frame tileid="38" duration="360" />
   <frame tileid="39" duration="360" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="40" duration="360" />
   <frame tileid="41" duration="360" />
   <frame tileid="42" duration="360" />
   <frame tileid="43" duration="360" />
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="44" duration="360" />
   <frame tileid="45" duration="360" />
   <frame tileid="46" duration="360" />
   <frame tileid="47" duration="360" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="48" duration="360" />
   <frame tileid="49" duration="360" />
   <frame tileid="50" duration="360" />
   <frame tileid="51" duration="360" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="52" duration="360" />
   <frame tileid="53" duration="360" />
   <frame tileid="54" duration="360" />
   <frame tileid="55" duration="360" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="56" duration="360" />
   <frame tileid="57" duration="360" />
   <frame tileid="58" duration="360" />
   <frame tileid="59" duration="360" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="60" duration="360" />
   <frame tileid="61" duration="360" />
   <frame tileid="62" duration="360" />
   <frame tileid="63" duration="360" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="64" duration="360" />
   <frame tileid="65" duration="360" />
   <frame tileid="66" duration="360" />
   <frame tileid="67" duration="360" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="68" duration="360" />
   <frame tileid="69" duration="360" />
   <frame tileid="70" duration="360" />
   <frame tileid="71" duration="360" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="72" duration="360" />
   <frame tileid="73" duration="360" />
   <frame tileid="74" duration="360" />
   <frame tileid="75" duration="360" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="76" duration="360" />
   <frame tileid="77" duration="360" />
   <frame tileid="78" duration="360" />
   <frame tileid="79" duration="360" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="80" duration="360" />
   <frame tileid="81" duration="360" />
   <frame tileid="82" duration="360" />
   <frame tileid="83" duration="360" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="84" duration="360" />
   <frame tileid="85" duration="360" />
   <frame tileid="86" duration="360" />
   <frame tileid="87" duration="360" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="88" duration="360" />
   <frame tileid="89" duration="360" />
   <frame tileid="90" duration="360" />
   <frame tileid="91" duration="360" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="92" duration="360" />
   <frame tileid="93" duration="360" />
   <frame tileid="94" duration="360" />
   <frame tileid="95" duration="360" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="96" duration="360" />
   <frame tileid="97" duration="360" />
   <frame tileid="98" duration="360" />
   <frame tileid="99" duration="360" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="100" duration="360" />
   <frame tileid="101" duration="360" />
   <frame tileid="102" duration="360" />
   <frame tileid="103" duration="360" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="104" duration="360" />
   <frame tileid="105" duration="360" />
   <frame tileid="106" duration="360" />
   <frame tileid="107" duration="360" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="108" duration="360" />
   <frame tileid="109" duration="360" />
   <frame tileid="110" duration="360" />
   <frame tileid="111" duration="360" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="112" duration="360" />
   <frame tileid="113" duration="360" />
   <frame tileid="114" duration="360" />
   <frame tileid="115" duration="360" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="116" duration="360" />
   <frame tileid="117" duration="360" />
   <frame tileid="118" duration="360" />
   <frame tileid="119" duration="360" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="120" duration="360" />
   <frame tileid="121" duration="360" />
   <frame tileid="122" duration="360" />
   <frame tileid="123" duration="360" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="124" duration="360" />
   <frame tileid="125" duration="360" />
   <frame tileid="126" duration="360" />
   <frame tileid="127" duration="360" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="158" duration="360" />
   <frame tileid="159" duration="360" />
   <frame tileid="160" duration="360" />
   <frame tileid="161" duration="360" />
  </animation>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="162" duration="360" />
   <frame tileid="163" duration="360" />
   <frame tileid="164" duration="360" />
   <frame tileid="165" duration="360" />
  </animation>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="166" duration="360" />
   <frame tileid="167" duration="360" />
   <frame tileid="168" duration="360" />
   <frame tileid="169" duration="360" />
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="170" duration="360" />
   <frame tileid="171" duration="360" />
   <frame tileid="172" duration="360" />
   <frame tileid="173" duration="360" />
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="174" duration="360" />
   <frame tileid="175" duration="360" />
   <frame tileid="176" duration="360" />
   <frame tileid="177" duration="360" />
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="178" duration="360" />
   <frame tileid="179" duration="360" />
   <frame tileid="180" duration="360" />
   <frame tileid="181" duration="360" />
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="182" duration="360" />
   <frame tileid="183" duration="360" />
   <frame tileid="184" duration="360" />
   <frame tileid="185" duration="360" />
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="186" duration="360" />
   <frame tileid="187" duration="360" />
   <frame tileid="188" duration="360" />
   <frame tileid="189" duration="360" />
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="190" duration="360" />
   <frame tileid="191" duration="360" />
   <frame tileid="192" duration="360" />
   <frame tileid="193" duration="360" />
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="194" duration="360" />
   <frame tileid="195" duration="360" />
   <frame tileid="196" duration="360" />
   <frame tileid="197" duration="360" />
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="198" duration="360" />
   <frame tileid="199" duration="360" />
   <frame tileid="200" duration="360" />
   <frame tileid="201" duration="360" />
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="202" duration="360" />
   <frame tileid="203" duration="360" />
   <frame tileid="204" duration="360" />
   <frame tileid="205" duration="360" />
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="206" duration="360" />
   <frame tileid="207" duration="360" />
   <frame tileid="208" duration="360" />
   <frame tileid="209" duration="360" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="210" duration="360" />
   <frame tileid="211" duration="360" />
   <frame tileid="212" duration="360" />
   <frame tileid="213" duration="360" />
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="214" duration="360" />
   <frame tileid="215" duration="360" />
   <frame tileid="216" duration="360" />
   <frame tileid="217" duration="360" />
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="218" duration="360" />
   <frame tileid="219" duration="360" />
   <frame tileid="220" duration="360" />
   <frame tileid="221" duration="360" />
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="222" duration="360" />
   <frame tileid="223" duration="360" />
   <frame tileid="224" duration="360" />
   <frame tileid="225" duration="360" />
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="226" duration="360" />
   <frame tileid="227" duration="360" />
   <frame tileid="228" duration="360" />
   <frame tileid="229" duration="360" />
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="230" duration="360" />
   <frame tileid="231" duration="360" />
   <frame tileid="232" duration="360" />
   <frame tileid="233" duration="360" />
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="234" duration="360" />
   <frame tileid="235" duration="360" />
   <frame tileid="236" duration="360" />
   <frame tileid="237" duration="360" />
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="238" duration="360" />
   <frame tileid="239" duration="360" />
   <frame tileid="240" duration="360" />
   <frame tileid="241" duration="360" />
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="242" duration="360" />
   <frame tileid="243" duration="360" />
   <frame tileid="244" duration="360" />
   <frame tileid="245" duration="360" />
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="246" duration="360" />
   <frame tileid="247" duration="360" />
   <frame tileid="248" duration="360" />
   <frame tileid="249" duration="360" />
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="250" duration="360" />
   <frame tileid="251" duration="360" />
   <frame tileid="252" duration="360" />
   <frame tileid="253" duration="360" />
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="254" duration="360" />
   <frame tileid="255" duration="360" />
   <frame tileid="256" duration="360" />
   <frame tileid="257" duration="360" />
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="258" duration="360" />
   <frame tileid="259" duration="360" />
   <frame tileid="260" duration="360" />
   <frame tileid="261" duration="360" />
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="262" duration="360" />
   <frame tileid="263" duration="360" />
   <frame tileid="264" duration="360" />
   <frame tileid="265" duration="360" />
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="266" duration="360" />
   <frame tileid="267" duration="360" />
   <frame tileid="268" duration="360" />
   <frame tileid="269" duration="360" />
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="270" duration="360" />
   <frame tileid="271" duration="360" />
   <frame tileid="272" duration="360" />
   <frame tileid="273" duration="360" />
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="274" duration="360" />
   <frame tileid="275" duration="360" />
   <frame tileid="276" duration="360" />
   <frame tileid="277" duration="360" />
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="278" duration="360" />
   <frame tileid="279" duration="360" />
   <frame tileid="280" duration="360" />
   <frame tileid="281" duration="360" />
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="282" duration="360" />
   <frame tileid="283" duration="360" />
   <frame tileid="284" duration="360" />
   <frame tileid="285" duration="360" />
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="316" duration="360" />
   <frame tileid="317" duration="360" />
   <frame tileid="318" duration="360" />
   <frame tileid="319" duration="360" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="320" duration="360" />
   <frame tileid="321" duration="360" />
   <frame tileid="322" duration="360" />
   <frame tileid="323" duration="360" />
  </animation>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="324" duration="360" />
   <frame tileid="325" duration="360" />
   <frame tileid="326" duration="360" />
   <frame tileid="327" duration="360" />
  </animation>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="328" duration="360" />
   <frame tileid="329" duration="360" />
   <frame tileid="330" duration="360" />
   <frame tileid="331" duration="360" />
  </animation>
 </tile>
 <tile id="332">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="332" duration="360" />
   <frame tileid="333" duration="360" />
   <frame tileid="334" duration="360" />
   <frame tileid="335" duration="360" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="336" duration="360" />
   <frame tileid="337" duration="360" />
   <frame tileid="338" duration="360" />
   <frame tileid="339" duration="360" />
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="340" duration="360" />
   <frame tileid="341" duration="360" />
   <frame tileid="342" duration="360" />
   <frame tileid="343" duration="360" />
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="344" duration="360" />
   <frame tileid="345" duration="360" />
   <frame tileid="346" duration="360" />
   <frame tileid="347" duration="360" />
  </animation>
 </tile>
 <tile id="348">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="348" duration="360" />
   <frame tileid="349" duration="360" />
   <frame tileid="350" duration="360" />
   <frame tileid="351" duration="360" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="352" duration="360" />
   <frame tileid="353" duration="360" />
   <frame tileid="354" duration="360" />
   <frame tileid="355" duration="360" />
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="356" duration="360" />
   <frame tileid="357" duration="360" />
   <frame tileid="358" duration="360" />
   <frame tileid="359" duration="360" />
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="360" duration="360" />
   <frame tileid="361" duration="360" />
   <frame tileid="362" duration="360" />
   <frame tileid="363" duration="360" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="364" duration="360" />
   <frame tileid="365" duration="360" />
   <frame tileid="366" duration="360" />
   <frame tileid="367" duration="360" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="368" duration="360" />
   <frame tileid="369" duration="360" />
   <frame tileid="370" duration="360" />
   <frame tileid="371" duration="360" />
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="372" duration="360" />
   <frame tileid="373" duration="360" />
   <frame tileid="374" duration="360" />
   <frame tileid="375" duration="360" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="376" duration="360" />
   <frame tileid="377" duration="360" />
   <frame tileid="378" duration="360" />
   <frame tileid="379" duration="360" />
  </animation>
 </tile>
 <tile id="380">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="380" duration="360" />
   <frame tileid="381" duration="360" />
   <frame tileid="382" duration="360" />
   <frame tileid="383" duration="360" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="384" duration="360" />
   <frame tileid="385" duration="360" />
   <frame tileid="386" duration="360" />
   <frame tileid="387" duration="360" />
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="388" duration="360" />
   <frame tileid="389" duration="360" />
   <frame tileid="390" duration="360" />
   <frame tileid="391" duration="360" />
  </animation>
 </tile>
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="392" duration="360" />
   <frame tileid="393" duration="360" />
   <frame tileid="394" duration="360" />
   <frame tileid="395" duration="360" />
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="396" duration="360" />
   <frame tileid="397" duration="360" />
   <frame tileid="398" duration="360" />
   <frame tileid="399" duration="360" />
  </animation>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="400" duration="360" />
   <frame tileid="401" duration="360" />
   <frame tileid="402" duration="360" />
   <frame tileid="403" duration="360" />
  </animation>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="404" duration="360" />
   <frame tileid="405" duration="360" />
   <frame tileid="406" duration="360" />
   <frame tileid="407" duration="360" />
  </animation>
 </tile>
 <tile id="408">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="408" duration="360" />
   <frame tileid="409" duration="360" />
   <frame tileid="410" duration="360" />
   <frame tileid="411" duration="360" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="412" duration="360" />
   <frame tileid="413" duration="360" />
   <frame tileid="414" duration="360" />
   <frame tileid="415" duration="360" />
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="416" duration="360" />
   <frame tileid="417" duration="360" />
   <frame tileid="418" duration="360" />
   <frame tileid="419" duration="360" />
  </animation>
 </tile>
 <tile id="420">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="420" duration="360" />
   <frame tileid="421" duration="360" />
   <frame tileid="422" duration="360" />
   <frame tileid="423" duration="360" />
  </animation>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="424" duration="360" />
   <frame tileid="425" duration="360" />
   <frame tileid="426" duration="360" />
   <frame tileid="427" duration="360" />
  </animation>
 </tile>
 <tile id="428">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="428" duration="360" />
   <frame tileid="429" duration="360" />
   <frame tileid="430" duration="360" />
   <frame tileid="431" duration="360" />
  </animation>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="432" duration="360" />
   <frame tileid="433" duration="360" />
   <frame tileid="434" duration="360" />
   <frame tileid="435" duration="360" />
  </animation>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="436" duration="360" />
   <frame tileid="437" duration="360" />
   <frame tileid="438" duration="360" />
   <frame tileid="439" duration="360" />
  </animation>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="440" duration="360" />
   <frame tileid="441" duration="360" />
   <frame tileid="442" duration="360" />
   <frame tileid="443" duration="360" />
  </animation>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="444" duration="360" />
   <frame tileid="445" duration="360" />
   <frame tileid="446" duration="360" />
   <frame tileid="447" duration="360" />
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="448" duration="360" />
   <frame tileid="449" duration="360" />
   <frame tileid="450" duration="360" />
   <frame tileid="451" duration="360" />
  </animation>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="452" duration="360" />
   <frame tileid="453" duration="360" />
   <frame tileid="454" duration="360" />
   <frame tileid="455" duration="360" />
  </animation>
 </tile>
 <tile id="456">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="456" duration="360" />
   <frame tileid="457" duration="360" />
   <frame tileid="458" duration="360" />
   <frame tileid="459" duration="360" />
  </animation>
 </tile>
 <tile id="460">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="460" duration="360" />
   <frame tileid="461" duration="360" />
   <frame tileid="462" duration="360" />
   <frame tileid="463" duration="360" />
  </animation>
 </tile>
 <tile id="464">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="464" duration="360" />
   <frame tileid="465" duration="360" />
   <frame tileid="466" duration="360" />
   <frame tileid="467" duration="360" />
  </animation>
 </tile>
 <tile id="468">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="468" duration="360" />
   <frame tileid="469" duration="360" />
   <frame tileid="470" duration="360" />
   <frame tileid="471" duration="360" />
  </animation>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="472" duration="360" />
   <frame tileid="473" duration="360" />
   <frame tileid="474" duration="360" />
   <frame tileid="475" duration="360" />
  </animation>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="476" duration="360" />
   <frame tileid="477" duration="360" />
   <frame tileid="478" duration="360" />
   <frame tileid="479" duration="360" />
  </animation>
 </tile>
 <tile id="480">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="480" duration="360" />
   <frame tileid="481" duration="360" />
   <frame tileid="482" duration="360" />
   <frame tileid="483" duration="360" />
  </animation>
 </tile>
 <tile id="484">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="484" duration="360" />
   <frame tileid="485" duration="360" />
   <frame tileid="486" duration="360" />
   <frame tileid="487" duration="360" />
  </animation>
 </tile>
 <tile id="488">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="488" duration="360" />
   <frame tileid="489" duration="360" />
   <frame tileid="490" duration="360" />
   <frame tileid="491" duration="360" />
  </animation>
 </tile>
 <tile id="492">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="492" duration="360" />
   <frame tileid="493" duration="360" />
   <frame tileid="494" duration="360" />
   <frame tileid="495" duration="360" />
  </animation>
 </tile>
 <tile id="496">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="496" duration="360" />
   <frame tileid="497" duration="360" />
   <frame tileid="498" duration="360" />
   <frame tileid="499" duration="360" />
  </animation>
 </tile>
 <tile id="500">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="500" duration="360" />
   <frame tileid="501" duration="360" />
   <frame tileid="502" duration="360" />
   <frame tileid="503" duration="360" />
  </animation>
 </tile>
 <tile id="504">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="504" duration="360" />
   <frame tileid="505" duration="360" />
   <frame tileid="506" duration="360" />
   <frame tileid="507" duration="360" />
  </animation>
 </tile>
 <tile id="508">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="508" duration="360" />
   <frame tileid="509" duration="360" />
   <frame tileid="510" duration="360" />
   <frame tileid="511" duration="360" />
  </animation>
 </tile>
 <tile id="512">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="512" duration="360" />
   <frame tileid="513" duration="360" />
   <frame tileid="514" duration="360" />
   <frame tileid="515" duration="360" />
  </animation>
 </tile>
 <tile id="516">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="516" duration="360" />
   <frame tileid="517" duration="360" />
   <frame tileid="518" duration="360" />
   <frame tileid="519" duration="360" />
  </animation>
 </tile>
 <tile id="520">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="520" duration="360" />
   <frame tileid="521" duration="360" />
   <frame tileid="522" duration="360" />
   <frame tileid="523" duration="360" />
  </animation>
 </tile>
 <tile id="524">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="524" duration="360" />
   <frame tileid="525" duration="360" />
   <frame tileid="526" duration="360" />
   <frame tileid="527" duration="360" />
  </animation>
 </tile>
 <tile id="528">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="528" duration="360" />
   <frame tileid="529" duration="360" />
   <frame tileid="530" duration="360" />
   <frame tileid="531" duration="360" />
  </animation>
 </tile>
 <tile id="532">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="532" duration="360" />
   <frame tileid="533" duration="360" />
   <frame tileid="534" duration="360" />
   <frame tileid="535" duration="360" />
  </animation>
 </tile>
 <tile id="536">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="536" duration="360" />
   <frame tileid="537" duration="360" />
   <frame tileid="538" duration="360" />
   <frame tileid="539" duration="360" />
  </animation>
 </tile>
 <tile id="540">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="540" duration="360" />
   <frame tileid="541" duration="360" />
   <frame tileid="542" duration="360" />
   <frame tileid="543" duration="360" />
  </animation>
 </tile>
 <tile id="544">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
  <animation>
   <frame tileid="544" duration="360" />
   <frame tileid="545" duration="360" />
   <frame tileid="546" duration="360" />
   <frame tileid="547" duration="360" />
  </animation>
 </tile>
 <tile id="548">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="548" duration="360" />
   <frame tileid="549" duration="360" />
   <frame tileid="550" duration="360" />
   <frame tileid="551" duration="360" />
  </animation>
 </tile>
 <tile id="552">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="552" duration="360" />
   <frame tileid="553" duration="360" />
   <frame tileid="554" duration="360" />
   <frame tileid="555" duration="360" />
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="556" duration="360" />
   <frame tileid="557" duration="360" />
   <frame tileid="558" duration="360" />
   <frame tileid="559" duration="360" />
  </animation>
 </tile>
 <tile id="560">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
  <animation>
   <frame tileid="560" duration="360" />
   <frame tileid="561" duration="360" />
   <frame tileid="562" duration="360" />
   <frame tileid="563" duration="360" />
  </animation>
 </tile>
 <tile id="564">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="574">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="575">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="659" />
 <tile id="660" />
 <tile id="661" />
 <tile id="662" />
 <tile id="663" />
 <tile id="664" />
 <tile id="665" />
 <tile id="666" />
 <tile id="667" />
 <tile id="668" />
 <tile id="669" />
 <tile id="670" />
 <tile id="671" />
 <tile id="672" />
 <tile id="673" />
 <tile id="674" />
 <tile id="675" />
 <tile id="676" />
 <tile id="677" />
 <tile id="678" />
 <tile id="679" />
 <tile id="680" />
 <tile id="681" />
 <tile id="682" />
 <tile id="683" />
 <tile id="684" />
 <tile id="685" />
 <tile id="686" />
 <tile id="687" />
 <tile id="688" />
 <tile id="689" />
 <tile id="690" />
 <tile id="691">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="cost" type="float" value="1.0625" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="cost" type="float" value="1.125" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="cost" type="float" value="1.1875" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="767">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="786" />
 <tile id="787" />
 <tile id="788" />
 <tile id="789" />
 <tile id="790" />
 <tile id="791" />
 <tile id="792" />
 <tile id="793" />
 <tile id="794" />
 <tile id="795" />
 <tile id="796" />
 <tile id="797" />
 <tile id="798" />
 <tile id="799" />
 <tile id="800" />
 <tile id="801" />
 <tile id="802" />
 <tile id="803" />
 <tile id="804" />
 <tile id="805" />
 <tile id="806" />
 <tile id="807" />
 <tile id="808" />
 <tile id="809" />
 <tile id="810" />
 <tile id="811" />
 <tile id="812" />
 <tile id="813" />
 <tile id="814" />
 <tile id="815" />
 <tile id="816" />
 <tile id="817" />
 <tile id="818" />
 <tile id="819" />
 <tile id="820" />
 <tile id="821" />
 <tile id="822" />
 <tile id="823" />
 <tile id="824" />
 <tile id="825" />
 <tile id="826" />
 <tile id="827" />
 <tile id="828" />
 <tile id="829" />
 <tile id="830" />
 <tile id="831" />
 <tile id="832" />
 <tile id="833" />
 <tile id="834" />
 <tile id="835" />
 <tile id="836" />
 <tile id="837" />
 <tile id="838" />
 <tile id="839" />
 <tile id="840" />
 <tile id="841" />
 <tile id="842" />
 <tile id="843" />
 <tile id="844" />
 <tile id="845" />
 <tile id="846" />
 <tile id="847" />
 <tile id="848">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="889">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="890">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="892">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="893">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="cost" type="float" value="1.625" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="cost" type="float" value="1.8125" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="cost" type="float" value="2" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="993">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="995">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="996">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="997">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="998">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="999">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1001">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1002">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1004">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1013">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1029">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="cost" type="float" value="1.25" />
  </properties>
 </tile>
 <tile id="1034">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="cost" type="float" value="1.3125" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="cost" type="float" value="1.375" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="cost" type="float" value="1.4375" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1093">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="cost" type="float" value="1.5" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="terrain" type="corner" tile="-1">
   <wangcolor name="deep water" color="#1e6396" tile="0" probability="1" />
   <wangcolor name="open water" color="#247ea5" tile="158" probability="1" />
   <wangcolor name="shallow water" color="#3ca5b4" tile="316" probability="1" />
   <wangcolor name="sand" color="#ead7a4" tile="564" probability="1" />
   <wangcolor name="path" color="#c6a470" tile="659" probability="1" />
   <wangcolor name="cobbles" color="#b7ad9b" tile="816" probability="1" />
   <wangcolor name="soil" color="#7d5a3c" tile="878" probability="1" />
   <wangcolor name="rock" color="#a6a28e" tile="940" probability="1" />
   <wangcolor name="grass" color="#78a546" tile="754" probability="1" />
   <wangcolor name="meadow" color="#9bb84e" tile="1002" probability="1" />
   <wangcolor name="forest floor" color="#547f3c" tile="1064" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="130" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="131" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="132" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="133" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="134" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="135" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="136" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="137" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="138" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="139" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="140" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="141" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="142" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="143" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="144" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="145" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="146" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="147" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="148" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="149" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="150" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="151" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="152" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="153" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="154" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="155" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="156" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="157" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="158" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="162" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="166" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="170" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="174" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="178" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="182" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="186" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="190" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="194" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="198" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="202" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="206" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="210" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="214" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="218" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="222" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="226" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="230" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="234" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="238" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="242" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="246" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="250" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="254" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="258" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="262" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="266" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="270" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="274" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="278" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="282" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="286" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="287" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="288" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="289" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="290" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="291" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="292" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="293" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="294" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="295" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="296" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="297" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="298" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="299" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="300" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="301" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="302" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="303" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="304" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="305" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="306" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="307" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="308" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="309" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="310" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="311" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="312" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="313" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="314" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="315" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="316" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="320" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="324" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="328" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="332" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="336" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="340" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="344" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="348" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="352" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="356" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="360" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="364" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="368" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="372" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="376" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="380" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="384" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="388" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="392" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="396" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="400" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="404" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="408" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="412" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="416" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="420" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="424" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="428" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="432" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="436" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="440" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="444" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="448" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="452" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="456" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="460" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="464" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="468" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="472" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="476" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="480" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="484" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="488" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="492" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="496" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="500" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="504" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="508" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="512" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="516" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="520" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="524" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="528" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="532" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="536" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="540" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="544" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="548" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="552" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="556" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="560" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="564" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="565" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="566" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="567" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="568" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="569" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="570" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="571" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="572" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="573" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="574" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="575" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="576" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="577" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="578" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="579" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="580" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="581" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="582" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="583" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="584" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="585" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="586" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="587" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="588" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="589" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="590" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="591" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="592" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="593" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="594" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="595" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="596" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="597" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="598" wangid="0,4,0,4,0,4,0,9" />
   <wangtile tileid="599" wangid="0,4,0,4,0,4,0,9" />
   <wangtile tileid="600" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="601" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="602" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="603" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="604" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="605" wangid="0,5,0,4,0,4,0,9" />
   <wangtile tileid="606" wangid="0,9,0,4,0,4,0,4" />
   <wangtile tileid="607" wangid="0,9,0,4,0,4,0,4" />
   <wangtile tileid="608" wangid="0,9,0,4,0,4,0,5" />
   <wangtile tileid="609" wangid="0,9,0,4,0,4,0,9" />
   <wangtile tileid="610" wangid="0,9,0,4,0,4,0,9" />
   <wangtile tileid="611" wangid="0,9,0,4,0,4,0,9" />
   <wangtile tileid="612" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="613" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="614" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="615" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="616" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="617" wangid="0,4,0,4,0,5,0,9" />
   <wangtile tileid="618" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="619" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="620" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="621" wangid="0,5,0,4,0,5,0,9" />
   <wangtile tileid="622" wangid="0,9,0,4,0,5,0,4" />
   <wangtile tileid="623" wangid="0,9,0,4,0,5,0,5" />
   <wangtile tileid="624" wangid="0,9,0,4,0,5,0,9" />
   <wangtile tileid="625" wangid="0,4,0,4,0,9,0,4" />
   <wangtile tileid="626" wangid="0,4,0,4,0,9,0,4" />
   <wangtile tileid="627" wangid="0,4,0,4,0,9,0,5" />
   <wangtile tileid="628" wangid="0,4,0,4,0,9,0,9" />
   <wangtile tileid="629" wangid="0,4,0,4,0,9,0,9" />
   <wangtile tileid="630" wangid="0,4,0,4,0,9,0,9" />
   <wangtile tileid="631" wangid="0,5,0,4,0,9,0,4" />
   <wangtile tileid="632" wangid="0,5,0,4,0,9,0,5" />
   <wangtile tileid="633" wangid="0,5,0,4,0,9,0,9" />
   <wangtile tileid="634" wangid="0,9,0,4,0,9,0,4" />
   <wangtile tileid="635" wangid="0,9,0,4,0,9,0,5" />
   <wangtile tileid="636" wangid="0,9,0,4,0,9,0,9" />
   <wangtile tileid="637" wangid="0,9,0,4,0,9,0,9" />
   <wangtile tileid="638" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="639" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="640" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="641" wangid="0,4,0,5,0,4,0,9" />
   <wangtile tileid="642" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="643" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="644" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="645" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="646" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="647" wangid="0,5,0,5,0,4,0,9" />
   <wangtile tileid="648" wangid="0,9,0,5,0,4,0,4" />
   <wangtile tileid="649" wangid="0,9,0,5,0,4,0,5" />
   <wangtile tileid="650" wangid="0,9,0,5,0,4,0,9" />
   <wangtile tileid="651" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="652" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="653" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="654" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="655" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="656" wangid="0,4,0,5,0,5,0,9" />
   <wangtile tileid="657" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="658" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="659" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="660" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="661" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="662" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="663" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="664" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="665" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="666" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="667" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="668" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="669" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="670" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="671" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="672" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="673" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="674" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="675" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="676" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="677" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="678" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="679" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="680" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="681" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="682" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="683" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="684" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="685" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="686" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="687" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="688" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="689" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="690" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="691" wangid="0,5,0,5,0,5,0,9" />
   <wangtile tileid="692" wangid="0,5,0,5,0,5,0,9" />
   <wangtile tileid="693" wangid="0,9,0,5,0,5,0,4" />
   <wangtile tileid="694" wangid="0,9,0,5,0,5,0,5" />
   <wangtile tileid="695" wangid="0,9,0,5,0,5,0,5" />
   <wangtile tileid="696" wangid="0,9,0,5,0,5,0,9" />
   <wangtile tileid="697" wangid="0,9,0,5,0,5,0,9" />
   <wangtile tileid="698" wangid="0,9,0,5,0,5,0,9" />
   <wangtile tileid="699" wangid="0,4,0,5,0,9,0,4" />
   <wangtile tileid="700" wangid="0,4,0,5,0,9,0,5" />
   <wangtile tileid="701" wangid="0,4,0,5,0,9,0,9" />
   <wangtile tileid="702" wangid="0,5,0,5,0,9,0,4" />
   <wangtile tileid="703" wangid="0,5,0,5,0,9,0,5" />
   <wangtile tileid="704" wangid="0,5,0,5,0,9,0,5" />
   <wangtile tileid="705" wangid="0,5,0,5,0,9,0,9" />
   <wangtile tileid="706" wangid="0,5,0,5,0,9,0,9" />
   <wangtile tileid="707" wangid="0,5,0,5,0,9,0,9" />
   <wangtile tileid="708" wangid="0,9,0,5,0,9,0,4" />
   <wangtile tileid="709" wangid="0,9,0,5,0,9,0,5" />
   <wangtile tileid="710" wangid="0,9,0,5,0,9,0,9" />
   <wangtile tileid="711" wangid="0,9,0,5,0,9,0,9" />
   <wangtile tileid="712" wangid="0,4,0,9,0,4,0,4" />
   <wangtile tileid="713" wangid="0,4,0,9,0,4,0,4" />
   <wangtile tileid="714" wangid="0,4,0,9,0,4,0,5" />
   <wangtile tileid="715" wangid="0,4,0,9,0,4,0,9" />
   <wangtile tileid="716" wangid="0,5,0,9,0,4,0,4" />
   <wangtile tileid="717" wangid="0,5,0,9,0,4,0,5" />
   <wangtile tileid="718" wangid="0,5,0,9,0,4,0,9" />
   <wangtile tileid="719" wangid="0,9,0,9,0,4,0,4" />
   <wangtile tileid="720" wangid="0,9,0,9,0,4,0,4" />
   <wangtile tileid="721" wangid="0,9,0,9,0,4,0,4" />
   <wangtile tileid="722" wangid="0,9,0,9,0,4,0,5" />
   <wangtile tileid="723" wangid="0,9,0,9,0,4,0,9" />
   <wangtile tileid="724" wangid="0,9,0,9,0,4,0,9" />
   <wangtile tileid="725" wangid="0,4,0,9,0,5,0,4" />
   <wangtile tileid="726" wangid="0,4,0,9,0,5,0,5" />
   <wangtile tileid="727" wangid="0,4,0,9,0,5,0,9" />
   <wangtile tileid="728" wangid="0,5,0,9,0,5,0,4" />
   <wangtile tileid="729" wangid="0,5,0,9,0,5,0,5" />
   <wangtile tileid="730" wangid="0,5,0,9,0,5,0,5" />
   <wangtile tileid="731" wangid="0,5,0,9,0,5,0,9" />
   <wangtile tileid="732" wangid="0,9,0,9,0,5,0,4" />
   <wangtile tileid="733" wangid="0,9,0,9,0,5,0,5" />
   <wangtile tileid="734" wangid="0,9,0,9,0,5,0,5" />
   <wangtile tileid="735" wangid="0,9,0,9,0,5,0,5" />
   <wangtile tileid="736" wangid="0,9,0,9,0,5,0,9" />
   <wangtile tileid="737" wangid="0,9,0,9,0,5,0,9" />
   <wangtile tileid="738" wangid="0,4,0,9,0,9,0,4" />
   <wangtile tileid="739" wangid="0,4,0,9,0,9,0,4" />
   <wangtile tileid="740" wangid="0,4,0,9,0,9,0,4" />
   <wangtile tileid="741" wangid="0,4,0,9,0,9,0,5" />
   <wangtile tileid="742" wangid="0,4,0,9,0,9,0,9" />
   <wangtile tileid="743" wangid="0,4,0,9,0,9,0,9" />
   <wangtile tileid="744" wangid="0,5,0,9,0,9,0,4" />
   <wangtile tileid="745" wangid="0,5,0,9,0,9,0,5" />
   <wangtile tileid="746" wangid="0,5,0,9,0,9,0,5" />
   <wangtile tileid="747" wangid="0,5,0,9,0,9,0,5" />
   <wangtile tileid="748" wangid="0,5,0,9,0,9,0,9" />
   <wangtile tileid="749" wangid="0,5,0,9,0,9,0,9" />
   <wangtile tileid="750" wangid="0,9,0,9,0,9,0,4" />
   <wangtile tileid="751" wangid="0,9,0,9,0,9,0,4" />
   <wangtile tileid="752" wangid="0,9,0,9,0,9,0,5" />
   <wangtile tileid="753" wangid="0,9,0,9,0,9,0,5" />
   <wangtile tileid="754" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="755" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="756" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="757" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="758" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="759" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="760" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="761" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="762" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="763" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="764" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="765" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="766" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="767" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="768" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="769" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="770" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="771" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="772" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="773" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="774" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="775" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="776" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="777" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="778" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="779" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="780" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="781" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="782" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="783" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="784" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="785" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="786" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="787" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="788" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="789" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="790" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="791" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="792" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="793" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="794" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="795" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="796" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="797" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="798" wangid="0,6,0,5,0,6,0,5" />
   <wangtile tileid="799" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="800" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="801" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="802" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="803" wangid="0,5,0,6,0,5,0,6" />
   <wangtile tileid="804" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="805" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="806" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="807" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="808" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="809" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="810" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="811" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="812" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="813" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="814" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="815" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="816" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="817" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="818" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="819" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="820" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="821" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="822" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="823" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="824" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="825" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="826" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="827" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="828" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="829" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="830" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="831" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="832" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="833" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="834" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="835" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="836" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="837" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="838" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="839" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="840" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="841" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="842" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="843" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="844" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="845" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="846" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="847" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="848" wangid="0,9,0,9,0,9,0,7" />
   <wangtile tileid="849" wangid="0,9,0,9,0,9,0,7" />
   <wangtile tileid="850" wangid="0,7,0,9,0,9,0,9" />
   <wangtile tileid="851" wangid="0,7,0,9,0,9,0,9" />
   <wangtile tileid="852" wangid="0,7,0,9,0,9,0,7" />
   <wangtile tileid="853" wangid="0,7,0,9,0,9,0,7" />
   <wangtile tileid="854" wangid="0,7,0,9,0,9,0,7" />
   <wangtile tileid="855" wangid="0,9,0,9,0,7,0,9" />
   <wangtile tileid="856" wangid="0,9,0,9,0,7,0,9" />
   <wangtile tileid="857" wangid="0,9,0,9,0,7,0,7" />
   <wangtile tileid="858" wangid="0,9,0,9,0,7,0,7" />
   <wangtile tileid="859" wangid="0,9,0,9,0,7,0,7" />
   <wangtile tileid="860" wangid="0,7,0,9,0,7,0,9" />
   <wangtile tileid="861" wangid="0,7,0,9,0,7,0,7" />
   <wangtile tileid="862" wangid="0,7,0,9,0,7,0,7" />
   <wangtile tileid="863" wangid="0,9,0,7,0,9,0,9" />
   <wangtile tileid="864" wangid="0,9,0,7,0,9,0,9" />
   <wangtile tileid="865" wangid="0,9,0,7,0,9,0,7" />
   <wangtile tileid="866" wangid="0,7,0,7,0,9,0,9" />
   <wangtile tileid="867" wangid="0,7,0,7,0,9,0,9" />
   <wangtile tileid="868" wangid="0,7,0,7,0,9,0,9" />
   <wangtile tileid="869" wangid="0,7,0,7,0,9,0,7" />
   <wangtile tileid="870" wangid="0,7,0,7,0,9,0,7" />
   <wangtile tileid="871" wangid="0,9,0,7,0,7,0,9" />
   <wangtile tileid="872" wangid="0,9,0,7,0,7,0,9" />
   <wangtile tileid="873" wangid="0,9,0,7,0,7,0,9" />
   <wangtile tileid="874" wangid="0,9,0,7,0,7,0,7" />
   <wangtile tileid="875" wangid="0,9,0,7,0,7,0,7" />
   <wangtile tileid="876" wangid="0,7,0,7,0,7,0,9" />
   <wangtile tileid="877" wangid="0,7,0,7,0,7,0,9" />
   <wangtile tileid="878" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="879" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="880" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="881" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="882" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="883" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="884" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="885" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="886" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="887" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="888" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="889" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="890" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="891" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="892" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="893" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="894" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="895" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="896" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="897" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="898" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="899" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="900" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="901" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="902" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="903" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="904" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="905" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="906" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="907" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="908" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="909" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="910" wangid="0,9,0,9,0,9,0,8" />
   <wangtile tileid="911" wangid="0,9,0,9,0,9,0,8" />
   <wangtile tileid="912" wangid="0,8,0,9,0,9,0,9" />
   <wangtile tileid="913" wangid="0,8,0,9,0,9,0,9" />
   <wangtile tileid="914" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="915" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="916" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="917" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="918" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="919" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="920" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="921" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="922" wangid="0,8,0,9,0,8,0,9" />
   <wangtile tileid="923" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="924" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="925" wangid="0,9,0,8,0,9,0,9" />
   <wangtile tileid="926" wangid="0,9,0,8,0,9,0,9" />
   <wangtile tileid="927" wangid="0,9,0,8,0,9,0,8" />
   <wangtile tileid="928" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="929" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="930" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="931" wangid="0,8,0,8,0,9,0,8" />
   <wangtile tileid="932" wangid="0,8,0,8,0,9,0,8" />
   <wangtile tileid="933" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="934" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="935" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="936" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="937" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="938" wangid="0,8,0,8,0,8,0,9" />
   <wangtile tileid="939" wangid="0,8,0,8,0,8,0,9" />
   <wangtile tileid="940" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="941" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="942" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="943" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="944" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="945" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="946" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="947" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="948" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="949" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="950" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="951" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="952" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="953" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="954" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="955" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="956" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="957" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="958" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="959" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="960" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="961" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="962" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="963" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="964" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="965" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="966" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="967" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="968" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="969" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="970" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="971" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="972" wangid="0,9,0,9,0,9,0,10" />
   <wangtile tileid="973" wangid="0,9,0,9,0,9,0,10" />
   <wangtile tileid="974" wangid="0,10,0,9,0,9,0,9" />
   <wangtile tileid="975" wangid="0,10,0,9,0,9,0,9" />
   <wangtile tileid="976" wangid="0,10,0,9,0,9,0,10" />
   <wangtile tileid="977" wangid="0,10,0,9,0,9,0,10" />
   <wangtile tileid="978" wangid="0,10,0,9,0,9,0,10" />
   <wangtile tileid="979" wangid="0,9,0,9,0,10,0,9" />
   <wangtile tileid="980" wangid="0,9,0,9,0,10,0,9" />
   <wangtile tileid="981" wangid="0,9,0,9,0,10,0,10" />
   <wangtile tileid="982" wangid="0,9,0,9,0,10,0,10" />
   <wangtile tileid="983" wangid="0,9,0,9,0,10,0,10" />
   <wangtile tileid="984" wangid="0,10,0,9,0,10,0,9" />
   <wangtile tileid="985" wangid="0,10,0,9,0,10,0,10" />
   <wangtile tileid="986" wangid="0,10,0,9,0,10,0,10" />
   <wangtile tileid="987" wangid="0,9,0,10,0,9,0,9" />
   <wangtile tileid="988" wangid="0,9,0,10,0,9,0,9" />
   <wangtile tileid="989" wangid="0,9,0,10,0,9,0,10" />
   <wangtile tileid="990" wangid="0,10,0,10,0,9,0,9" />
   <wangtile tileid="991" wangid="0,10,0,10,0,9,0,9" />
   <wangtile tileid="992" wangid="0,10,0,10,0,9,0,9" />
   <wangtile tileid="993" wangid="0,10,0,10,0,9,0,10" />
   <wangtile tileid="994" wangid="0,10,0,10,0,9,0,10" />
   <wangtile tileid="995" wangid="0,9,0,10,0,10,0,9" />
   <wangtile tileid="996" wangid="0,9,0,10,0,10,0,9" />
   <wangtile tileid="997" wangid="0,9,0,10,0,10,0,9" />
   <wangtile tileid="998" wangid="0,9,0,10,0,10,0,10" />
   <wangtile tileid="999" wangid="0,9,0,10,0,10,0,10" />
   <wangtile tileid="1000" wangid="0,10,0,10,0,10,0,9" />
   <wangtile tileid="1001" wangid="0,10,0,10,0,10,0,9" />
   <wangtile tileid="1002" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1003" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1004" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1005" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1006" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1007" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1008" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1009" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1010" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1011" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1012" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1013" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1014" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1015" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1016" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1017" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1018" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1019" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1020" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1021" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1022" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1023" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1024" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1025" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1026" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1027" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1028" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1029" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1030" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1031" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1032" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1033" wangid="0,10,0,10,0,10,0,10" />
   <wangtile tileid="1034" wangid="0,9,0,9,0,9,0,11" />
   <wangtile tileid="1035" wangid="0,9,0,9,0,9,0,11" />
   <wangtile tileid="1036" wangid="0,11,0,9,0,9,0,9" />
   <wangtile tileid="1037" wangid="0,11,0,9,0,9,0,9" />
   <wangtile tileid="1038" wangid="0,11,0,9,0,9,0,11" />
   <wangtile tileid="1039" wangid="0,11,0,9,0,9,0,11" />
   <wangtile tileid="1040" wangid="0,11,0,9,0,9,0,11" />
   <wangtile tileid="1041" wangid="0,9,0,9,0,11,0,9" />
   <wangtile tileid="1042" wangid="0,9,0,9,0,11,0,9" />
   <wangtile tileid="1043" wangid="0,9,0,9,0,11,0,11" />
   <wangtile tileid="1044" wangid="0,9,0,9,0,11,0,11" />
   <wangtile tileid="1045" wangid="0,9,0,9,0,11,0,11" />
   <wangtile tileid="1046" wangid="0,11,0,9,0,11,0,9" />
   <wangtile tileid="1047" wangid="0,11,0,9,0,11,0,11" />
   <wangtile tileid="1048" wangid="0,11,0,9,0,11,0,11" />
   <wangtile tileid="1049" wangid="0,9,0,11,0,9,0,9" />
   <wangtile tileid="1050" wangid="0,9,0,11,0,9,0,9" />
   <wangtile tileid="1051" wangid="0,9,0,11,0,9,0,11" />
   <wangtile tileid="1052" wangid="0,11,0,11,0,9,0,9" />
   <wangtile tileid="1053" wangid="0,11,0,11,0,9,0,9" />
   <wangtile tileid="1054" wangid="0,11,0,11,0,9,0,9" />
   <wangtile tileid="1055" wangid="0,11,0,11,0,9,0,11" />
   <wangtile tileid="1056" wangid="0,11,0,11,0,9,0,11" />
   <wangtile tileid="1057" wangid="0,9,0,11,0,11,0,9" />
   <wangtile tileid="1058" wangid="0,9,0,11,0,11,0,9" />
   <wangtile tileid="1059" wangid="0,9,0,11,0,11,0,9" />
   <wangtile tileid="1060" wangid="0,9,0,11,0,11,0,11" />
   <wangtile tileid="1061" wangid="0,9,0,11,0,11,0,11" />
   <wangtile tileid="1062" wangid="0,11,0,11,0,11,0,9" />
   <wangtile tileid="1063" wangid="0,11,0,11,0,11,0,9" />
   <wangtile tileid="1064" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1065" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1066" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1067" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1068" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1069" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1070" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1071" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1072" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1073" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1074" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1075" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1076" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1077" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1078" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1079" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1080" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1081" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1082" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1083" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1084" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1085" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1086" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1087" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1088" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1089" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1090" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1091" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1092" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1093" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1094" wangid="0,11,0,11,0,11,0,11" />
   <wangtile tileid="1095" wangid="0,11,0,11,0,11,0,11" />
  </wangset>
 </wangsets>
</tileset>
