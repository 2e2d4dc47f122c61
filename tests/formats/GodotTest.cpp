// What the files hold. `./dev test-engines` gives them to Godot itself.
#include "core/formats/godot/GodotNames.h"
#include "tests/formats/Keep.h"

namespace diorama::test {
namespace {

struct GodotProject {
    explicit GodotProject(int configVersion) {
        folder.write("project.godot",
                     "; Settings\n\nconfig_version=" + QByteArray::number(configVersion) + "\n");
        folder.write("levels/readme.txt", "");
    }

    std::string exported(const Scene& scene) {
        package = {};
        package.scene = scene;
        REQUIRE(writePackage(folder.path("levels/keep.tscn"), package));
        return folder.read("levels/keep.tscn").toStdString();
    }

    QString drawn() const { return outline(readWell(folder.path("levels/keep.glb")).scene); }

    Folder folder;
    Package package;
};

} // namespace

TEST_CASE("Godot: a scene for version 4 has bodies, areas, markers and paths") {
    GodotProject project(5);
    const std::string text = project.exported(keep());
    CHECK(text.starts_with("[gd_scene format=3]"));
    CHECK(project.drawn() == "Keep(Wall Door Banner)");
    CHECK(project.folder.list("levels") == QStringList{"keep.glb", "keep.tscn", "readme.txt"});
    CHECK(noticesOf(project.package).empty());
    for (const char* part : {
             R"([ext_resource type="PackedScene" path="keep.glb" id="1"])",
             R"([node name="keep" instance=ExtResource("1")])",
             R"([node name="Door" parent="Keep"])",
             R"([node name="Body" type="StaticBody3D" parent="Keep/Door"])",
             R"([node name="Shape 3" type="CollisionShape3D" parent="Keep/Wall/Body"])",
             R"([node name="Trigger" type="Area3D" parent="." groups=["Trigger"]])",
             "size = Vector3(2, 3, 4)",
             "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0)\nshape = ",
             R"(metadata/values = {"opens": NodePath("../Keep/Door")})",
             R"([node name="Orc" type="Marker3D" parent="." groups=["Enemy"]])",
             R"("guards": [NodePath("../Keep/Door"), NodePath("../Patrol")], "loot": [1])",
             R"("health": 100, "speed": 2.0, "mood": "calm", "tint": Color(1, 1, 1, 1))",
             R"([node name="Patrol" type="Path3D" parent="."])",
             "0, 0, 0, 0, 0, 0, 4, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0), \"tilts\": ",
             "\"tilts\": PackedFloat32Array(0, 0, 0, 0)}\npoint_count = 4",
         }) {
        CAPTURE(part);
        CHECK(mentions(text, part));
    }
    CHECK_FALSE(mentions(text, R"(parent="Keep/Banner")"));
}

TEST_CASE("Godot: a project of version 3 gets its own spelling, and keeps its import settings") {
    GodotProject project(4);
    const std::string text = project.exported(keep());
    CHECK(text.starts_with("[gd_scene format=2]"));
    CHECK(mentions(text, "extents = Vector3(1, 1.5, 2)"));
    CHECK(mentions(text, R"([node name="Orc" type="Position3D" parent="." groups=["Enemy"]])"));
    CHECK(mentions(text, R"(__meta__ = {"id": "4", "name": "Door"})"));
    CHECK(project.folder.read("levels/keep.glb.import").contains("materials/storage=0"));

    project.folder.write("levels/keep.glb.import", "theirs");
    project.exported(changed(keep(), 1, Field::Collision, QString("mesh")));
    CHECK(project.drawn() == "Keep(Wall-col Door Banner)");
    CHECK(project.folder.read("levels/keep.glb.import") == "theirs");
    CHECK(project.folder.list("levels").size() == 4);
}

TEST_CASE("Godot: what collides as a mesh shares that with nothing else, which would collide too") {
    GodotProject project(5);
    project.exported(changed(keep(), 4, Field::Collision, QString("mesh")));
    Package back = readWell(project.folder.path("levels/keep.glb"));
    CHECK(back.mesh(nodeNamed(back.scene, "Door-col")) != back.mesh(nodeNamed(back.scene, "Banner")));
}

TEST_CASE("Godot: a body has no scale, and its shape has that instead") {
    GodotProject project(5);
    const std::string text = project.exported(changed(keep(), 4, Field::Scale, glm::vec3(2, 4, 8)));
    CHECK(mentions(
        text, "parent=\"Keep/Door\"]\ntransform = Transform3D(0.5, 0, 0, 0, 0.25, 0, 0, 0, 0.125, 0, 0, 0)"));
    CHECK(mentions(text, "size = Vector3(2, 4, 8)"));
    project.exported(changed(keep(), 4, Field::Scale, glm::vec3(2, 0, 8)));
    CHECK(mentions(noticesOf(project.package), "\"Door\" has a scale of zero"));
}

TEST_CASE("Godot: names lose what would act on the importer, and nothing else") {
    CHECK(harmlessInGodot("spawn_point-2") == "spawn_point-2");
    CHECK(harmlessInGodot("protocol") == "protocol");
    CHECK(harmlessInGodot("Pillar-COL.001") == "Pillar COL 001");
    CHECK(harmlessInGodot("front_wheel_2") == "front wheel_2");
    CHECK(harmlessInGodot("a$noimp b") == "a noimp b");
    CHECK(harmlessInGodot("../a:b@c%\"\n") == "a b c");

    const Node first = box(1, "Tür");
    const Node second = box(2, "Tür");
    const Node third = box(3, "Tur 2");
    const Node fourth = box(4, "扉");
    const Node fifth = box(5, "扉");
    const QHash<Key, QString> names =
        godotNamesFor({{&first, true}, {&second, true}, {&third, true}, {&fourth, true}, {&fifth, false}});
    CHECK(names ==
          QHash<Key, QString>{
              {Key{1}, "Tur"}, {Key{2}, "Tur 3"}, {Key{3}, "Tur 2"}, {Key{4}, "box"}, {Key{5}, "扉"}});
}

TEST_CASE(
    "Godot: outside a project it says which version it wrote for, and with nothing drawn it has no GLB") {
    const Folder folder;
    Package package;
    package.scene = sceneOf({box(1, "Spawn").as(Kind::Marker)});
    REQUIRE(writePackage(folder.path("a.tscn"), package));
    CHECK(mentions(noticesOf(package), "written for Godot 4"));
    CHECK(folder.list(".") == QStringList{"a.tscn"});
    CHECK(folder.read("a.tscn").contains(R"([node name="a" type="Node3D"])"));
}

} // namespace diorama::test
