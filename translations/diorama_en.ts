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
    <name>diorama::ComingBack</name>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln other</numerusform>
            <numerusform>%Ln others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln object(s) since you left.</source>
        <translation>
            <numerusform>%1 changed %Ln object since you left.</numerusform>
            <numerusform>%1 changed %Ln objects since you left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln object(s) while you were apart.</source>
        <translation>
            <numerusform>%1 changed %Ln object while you were apart.</numerusform>
            <numerusform>%1 changed %Ln objects while you were apart.</numerusform>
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
    <name>diorama::MaterialsPanel</name>
    <message numerus="yes">
        <source>Assign to %Ln Object(s)</source>
        <translation>
            <numerusform>Assign to %Ln Object</numerusform>
            <numerusform>Assign to %Ln Objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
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
    <name>diorama::NoteList</name>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::NotesPanel</name>
    <message numerus="yes">
        <source>%Ln unread</source>
        <translation>
            <numerusform>%Ln unread</numerusform>
            <numerusform>%Ln unread</numerusform>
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
    <name>diorama::PastBar</name>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>%Ln step a second</numerusform>
            <numerusform>%Ln steps a second</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::PrefabList</name>
    <message numerus="yes">
        <source>%Ln instance(s)</source>
        <translation>
            <numerusform>%Ln instance</numerusform>
            <numerusform>%Ln instances</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::PrefabSection</name>
    <message numerus="yes">
        <source>This prefab has %Ln instance(s).</source>
        <translation>
            <numerusform>This prefab has %Ln instance.</numerusform>
            <numerusform>This prefab has %Ln instances.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::ProblemBanners</name>
    <message numerus="yes">
        <source>There are %Ln more problem(s).</source>
        <translation>
            <numerusform>There is %Ln more problem.</numerusform>
            <numerusform>There are %Ln more problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::ProblemsPanel</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) could not be fixed without asking.</source>
        <translation>
            <numerusform>%Ln problem could not be fixed without asking.</numerusform>
            <numerusform>%Ln problems could not be fixed without asking.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::ReferrersRow</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::RoleBanners</name>
    <message numerus="yes">
        <source>%n more waiting.</source>
        <translation>
            <numerusform>%n more waiting.</numerusform>
            <numerusform>%n more waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The others only watch, but for %n whom an owner has let edit.</source>
        <translation>
            <numerusform>The others only watch, but for %n whom an owner has let edit.</numerusform>
            <numerusform>The others only watch, but for %n whom an owner has let edit.</numerusform>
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
        <source>This computer keeps the scene and history of each room that you have left, until you forget it. An empty one is forgotten after %n day(s).</source>
        <translation>
            <numerusform>This computer keeps the scene and history of each room that you have left, until you forget it. An empty one is forgotten after %n day.</numerusform>
            <numerusform>This computer keeps the scene and history of each room that you have left, until you forget it. An empty one is forgotten after %n days.</numerusform>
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
    <message numerus="yes">
        <source>%Ln object(s) had too little in common with the prefab, and stayed as they were.</source>
        <translation>
            <numerusform>%Ln object had too little in common with the prefab, and stayed as it was.</numerusform>
            <numerusform>%Ln objects had too little in common with the prefab, and stayed as they were.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln more are empty, because their prefab is gone.</source>
        <translation>
            <numerusform>“%1” and %Ln more are empty, because their prefab is gone.</numerusform>
            <numerusform>“%1” and %Ln more are empty, because their prefab is gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The material of “%1” and %Ln more is gone.</source>
        <translation>
            <numerusform>The material of “%1” and %Ln more is gone.</numerusform>
            <numerusform>The material of “%1” and %Ln more is gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) are now instances.</source>
        <translation>
            <numerusform>%Ln object is now an instance.</numerusform>
            <numerusform>%Ln objects are now instances.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln unused prefab(s).</source>
        <translation>
            <numerusform>Removed %Ln unused prefab.</numerusform>
            <numerusform>Removed %Ln unused prefabs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln instance(s). Unpacking keeps them as ordinary groups.</source>
        <translation>
            <numerusform>It has %Ln instance. Unpacking keeps it as an ordinary group.</numerusform>
            <numerusform>It has %Ln instances. Unpacking keeps them as ordinary groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new material(s).</source>
        <translation>
            <numerusform>%n new material.</numerusform>
            <numerusform>%n new materials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n unused material(s).</source>
        <translation>
            <numerusform>Removed %n unused material.</numerusform>
            <numerusform>Removed %n unused materials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is on %Ln object(s), which will be left without it.</source>
        <translation>
            <numerusform>“%1” is on %Ln object, which will be left without it.</numerusform>
            <numerusform>“%1” is on %Ln objects, which will be left without it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleting them also deletes %Ln other object(s) inside them.</source>
        <translation>
            <numerusform>Deleting them also deletes %Ln other object inside them.</numerusform>
            <numerusform>Deleting them also deletes %Ln other objects inside them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) will lose their copies of it.</source>
        <translation>
            <numerusform>%Ln path will lose its copies of it.</numerusform>
            <numerusform>%Ln paths will lose their copies of it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) keep a value that no longer fits, and are listed as problems.</source>
        <translation>
            <numerusform>%Ln object keeps a value that no longer fits, and is listed as a problem.</numerusform>
            <numerusform>%Ln objects keep a value that no longer fits, and are listed as problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The type of “%1” and %Ln more is gone.</source>
        <translation>
            <numerusform>The type of “%1” and %Ln more is gone.</numerusform>
            <numerusform>The type of “%1” and %Ln more is gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %Ln more</source>
        <translation>
            <numerusform>“%1” and %Ln more</numerusform>
            <numerusform>“%1” and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1”, “%2” and %Ln more lie exactly on top of each other.</source>
        <translation>
            <numerusform>“%1”, “%2” and %Ln more lie exactly on top of each other.</numerusform>
            <numerusform>“%1”, “%2” and %Ln more lie exactly on top of each other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s) will lose it as their model.</source>
        <translation>
            <numerusform>%Ln type will lose it as its model.</numerusform>
            <numerusform>%Ln types will lose it as their model.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) have a type, or are pointed at. Ungrouping drops their values, and breaks the references to them.</source>
        <translation>
            <numerusform>%Ln group has a type, or is pointed at. Ungrouping drops its values, and breaks the references to it.</numerusform>
            <numerusform>%Ln groups have a type, or are pointed at. Ungrouping drops their values, and breaks the references to them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took back what %1 did to %Ln object(s).</source>
        <translation>
            <numerusform>Took back what %1 did to %Ln object.</numerusform>
            <numerusform>Took back what %1 did to %Ln objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Who May Change These %n Objects?</source>
        <translation>
            <numerusform>Who May Change This %n Object?</numerusform>
            <numerusform>Who May Change These %n Objects?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s)</source>
        <translation>
            <numerusform>%n reply</numerusform>
            <numerusform>%n replies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) keep their value as an ordinary property.</source>
        <translation>
            <numerusform>%Ln object keeps its value as an ordinary property.</numerusform>
            <numerusform>%Ln objects keep their value as an ordinary property.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln object(s) will lose the type “%1”. Values that were set stay, as ordinary properties.</source>
        <translation>
            <numerusform>%Ln object will lose the type “%1”. Values that were set stay, as ordinary properties.</numerusform>
            <numerusform>%Ln objects will lose the type “%1”. Values that were set stay, as ordinary properties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::TypeList</name>
    <message numerus="yes">
        <source>%Ln object(s)</source>
        <translation>
            <numerusform>%Ln object</numerusform>
            <numerusform>%Ln objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::ValueEditor</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>diorama::Workspace</name>
    <message numerus="yes">
        <source>%Ln instance(s) had changed that part. Undo brings those changes back, but a pasted copy does not get them.</source>
        <translation>
            <numerusform>%Ln instance had changed that part. Undo brings those changes back, but a pasted copy does not get them.</numerusform>
            <numerusform>%Ln instances had changed that part. Undo brings those changes back, but a pasted copy does not get them.</numerusform>
        </translation>
    </message>
</context>
</TS>
