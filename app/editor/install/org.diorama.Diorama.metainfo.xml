<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.diorama.Diorama</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Diorama</name>
  <summary>Lay out 3D scenes together</summary>
  <summary xml:lang="de">3D-Szenen gemeinsam gestalten</summary>
  <summary xml:lang="ja">3D シーンをみんなで組み立てる</summary>
  <description>
    <p>
      Diorama is a 3D scene editor in which several people edit one scene at once. Everyone sees the same scene
      and shares one history. It needs no account, and work done offline merges by itself.
    </p>
    <ul>
      <li>Lays out shapes, lights, cameras and your own models, with gizmos, snapping and arrays</li>
      <li>Reads glTF, GLB, OBJ, STL, PLY, FBX, DAE and 3MF, and writes GLB, glTF, OBJ and STL</li>
      <li>Saves scenes as text that git can compare and merge</li>
    </ul>
  </description>
  <launchable type="desktop-id">diorama.desktop</launchable>
  <provides>
    <binary>diorama</binary>
    <mediatype>application/x-diorama</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">moderate</content_attribute>
  </content_rating>
</component>
