<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>diorama::ChangeModel</name>
    <message numerus="yes">
        <source>%Ln added</source>
        <translation>
            <numerusform>%Ln added</numerusform>
            <numerusform>%Ln added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln changed</numerusform>
            <numerusform>%Ln changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deleted</source>
        <translation>
            <numerusform>%Ln deleted</numerusform>
            <numerusform>%Ln deleted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::CreditsDialog</name>
    <message numerus="yes">
        <source>No author or licence is known for %n model(s): %1</source>
        <translation>
            <numerusform>No author or licence is known for %n model: %1</numerusform>
            <numerusform>No author or licence is known for %n models: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::InspectorPanel</name>
    <message numerus="yes">
        <source>%Ln objects</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::JoinRequests</name>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n more person is waiting.</numerusform>
            <numerusform>%n more people are waiting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::LibraryWords</name>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln triangle</numerusform>
            <numerusform>%Ln triangles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s)</source>
        <translation>
            <numerusform>%Ln model</numerusform>
            <numerusform>%Ln models</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln broken</source>
        <translation>
            <numerusform>%Ln broken</numerusform>
            <numerusform>%Ln broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s) out of reach</source>
        <translation>
            <numerusform>%n folder out of reach</numerusform>
            <numerusform>%n folders out of reach</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::MeshRow</name>
    <message numerus="yes">
        <source>%Ln triangle(s)</source>
        <translation>
            <numerusform>%Ln triangle</numerusform>
            <numerusform>%Ln triangles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::OutlineModel</name>
    <message numerus="yes">
        <source>%1 with %n inside</source>
        <translation>
            <numerusform>%1 with %n inside</numerusform>
            <numerusform>%1 with %n inside</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::Saving</name>
    <message numerus="yes">
        <source>%n guest(s) will be cut off. They can go on editing, and their work is merged when you host the room again.</source>
        <translation>
            <numerusform>%n guest will be cut off. They can go on editing, and their work is merged when you host the room again.</numerusform>
            <numerusform>%n guests will be cut off. They can go on editing, and their work is merged when you host the room again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::StatusLine</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::StoredRoomsDialog</name>
    <message numerus="yes">
        <source>This computer keeps the scene and history of each room that you have left. One that has no unsaved work is forgotten after %n day(s).</source>
        <translation>
            <numerusform>This computer keeps the scene and history of each room that you have left. One that has no unsaved work is forgotten after %n day.</numerusform>
            <numerusform>This computer keeps the scene and history of each room that you have left. One that has no unsaved work is forgotten after %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::Text</name>
    <message numerus="yes">
        <source>%n objects</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the vertex index %1 is out of range: the mesh has %n vertices</source>
        <translation>
            <numerusform>the vertex index %1 is out of range: the mesh has %n vertex</numerusform>
            <numerusform>the vertex index %1 is out of range: the mesh has %n vertices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes back %n step(s) by %1, for everyone in the room.</source>
        <translation>
            <numerusform>This takes back %n step by %1, for everyone in the room.</numerusform>
            <numerusform>This takes back %n steps by %1, for everyone in the room.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 undid %n of your steps.</source>
        <translation>
            <numerusform>%1 undid %n of your steps.</numerusform>
            <numerusform>%1 undid %n of your steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) changed shape: keeping it would take shear, because a parent is stretched unevenly or flattened.</source>
        <translation>
            <numerusform>%n object changed shape: keeping it would take shear, because a parent is stretched unevenly or flattened.</numerusform>
            <numerusform>%n objects changed shape: keeping it would take shear, because a parent is stretched unevenly or flattened.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)</source>
        <translation>
            <numerusform>Reading %n file</numerusform>
            <numerusform>Reading %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n file could not be read</numerusform>
            <numerusform>%n files could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s)</source>
        <translation>
            <numerusform>%n number</numerusform>
            <numerusform>%n numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 joined.</source>
        <translation>
            <numerusform>%1 joined.</numerusform>
            <numerusform>%1 joined.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 left.</source>
        <translation>
            <numerusform>%1 left.</numerusform>
            <numerusform>%1 left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your offline work was merged, with %n conflict(s).</source>
        <translation>
            <numerusform>Your offline work was merged, with %n conflict.</numerusform>
            <numerusform>Your offline work was merged, with %n conflicts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file&apos;s changes were taken, with %n conflict(s).</source>
        <translation>
            <numerusform>The file&apos;s changes were taken, with %n conflict.</numerusform>
            <numerusform>The file&apos;s changes were taken, with %n conflicts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your offline work and a file&apos;s changes were merged, with %n conflict(s).</source>
        <translation>
            <numerusform>Your offline work and a file&apos;s changes were merged, with %n conflict.</numerusform>
            <numerusform>Your offline work and a file&apos;s changes were merged, with %n conflicts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) in all</source>
        <translation>
            <numerusform>%Ln object in all</numerusform>
            <numerusform>%Ln objects in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You undid %n step(s) by %1.</source>
        <translation>
            <numerusform>You undid %n step by %1.</numerusform>
            <numerusform>You undid %n steps by %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n object(s), not counting any that lie under another</source>
        <translation>
            <numerusform>at least %n object, not counting any that lie under another</numerusform>
            <numerusform>at least %n objects, not counting any that lie under another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more like it</source>
        <translation>
            <numerusform>%n more like it</numerusform>
            <numerusform>%n more like it</numerusform>
        </translation>
    </message>
</context>
</TS>
