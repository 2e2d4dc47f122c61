<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diorama">
    <comment>Diorama scene</comment>
    <comment xml:lang="de">Diorama-Szene</comment>
    <comment xml:lang="ja">Diorama シーン</comment>
    <sub-class-of type="application/json"/>
    <icon name="diorama"/>
    <glob pattern="*.diorama"/>
    <magic priority="60">
      <match type="string" offset="0:32" value="&quot;format&quot;: &quot;diorama&quot;"/>
    </magic>
  </mime-type>
</mime-info>
