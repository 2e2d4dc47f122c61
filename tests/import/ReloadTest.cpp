#include "tests/import/Lot.h"

namespace diorama::test {

TEST_CASE_METHOD(Lot, "reloading updates every copy, and keeps what the user did to each") {
    const ImportedFile house = modelOf("/house.glb", {"Door", "Roof", "Porch"}, "old");
    const Key first = import(house, {5, 0, 0});
    const Key second = import(house);
    const Key other = import(modelOf("/shed.glb", {"Door"}, "old"));
    apply(Set{{child(first, 0).key}, Field::Position, glm::vec3(7)});
    apply(Set{{child(first, 1).key}, Field::Color, Color::fromRgb(0xff0000)});
    apply(Add{{share(box(1, "Cat", child(first, 2).key))}});
    apply(Delete{{child(second, 0).key}});

    const ImportedFile newer = modelOf("/house.glb", {"Door", "Roof", "Chimney"}, "new", 2);
    reload(newer);

    CHECK(outline(scene(), first).split(u' ').size() == 4);
    CHECK(outline(scene(), first).contains("Porch(Cat)"));
    CHECK(scene().find(scene().find(Key{1})->parent)->kind == Kind::Group);
    CHECK(outline(scene(), second) == "Roof Chimney");
    CHECK(scene().find(first)->transform.position == glm::vec3(5, 0, 0));
    CHECK(child(first, 0).transform.position == glm::vec3(7));
    CHECK(child(first, 1).transform.position == glm::vec3(0, 2, 0));
    CHECK(child(first, 1).get<Color>(Field::Color) == Color::fromRgb(0xff0000));
    CHECK(hasMesh(child(first, 0), "new"));
    CHECK(hasMesh(child(second, 0), "new"));
    CHECK(hasMesh(*scene().find(other), "old"));
}

TEST_CASE_METHOD(Lot, "a model of one mesh may become one of several, and back") {
    const Key tree = import(modelOf("/tree.glb", {"Trunk"}, "old"), {1, 0, 0});
    set("tree", Field::Color, paint);
    const Digest before = scene().digest();
    REQUIRE(outline(scene()) == "tree");

    reload(modelOf("/tree.glb", {"Trunk", "Leaves"}, "new"));
    CHECK(outline(scene()) == "tree(Trunk Leaves)");
    CHECK(scene().find(tree)->kind == Kind::Group);
    CHECK(painted() == "Trunk 1, Leaves 1");

    set("Leaves", Field::Color, FromMesh());
    CHECK(reload(modelOf("/tree.glb", {"Trunk"}, "old")).isEmpty());
    CHECK(scene().digest() == before);
}

TEST_CASE_METHOD(Lot, "reloading keeps properties that people edited, and takes those that they did not") {
    const auto version = [](const QByteArray& door, const QByteArray& roof) {
        return houseOf({partAt(1, "Door", 1).with(Field::Properties, propertiesOf(door)),
                        partAt(2, "Roof", 2).with(Field::Properties, propertiesOf(roof))});
    };
    import(version(R"({"hp": 10, "key": "brass"})", R"({"tiles": 5, "old": 1})"));
    set("Door", Field::Properties, propertiesOf(R"({"hp": 99})"));
    apply(Open{sceneFromJson(sceneToJson(scene()), "saved").value()});

    CHECK(reload(version(R"({"hp": 10, "key": "brass"})", R"({"tiles": 6})")).isEmpty());
    CHECK(objectOf(named("Door").get<Properties>(Field::Properties)) == QJsonObject{{"hp", 99}});
    CHECK(objectOf(named("Roof").get<Properties>(Field::Properties)) == QJsonObject{{"tiles", 6}});

    const QList<Conflict> conflicts = reload(version(R"({"hp": 20, "key": "brass", "new": 1})", "{}"));
    REQUIRE(conflicts.size() == 1);
    CHECK(conflicts[0].entry == "hp");
    CHECK(objectOf(named("Door").get<Properties>(Field::Properties)) == QJsonObject{{"hp", 99}, {"new", 1}});
    apply(changesForMine(conflicts));
    CHECK(objectOf(named("Door").get<Properties>(Field::Properties)) == QJsonObject{{"hp", 20}, {"new", 1}});
}

TEST_CASE_METHOD(Lot, "what both people and the file changed is a conflict, which the file can still win") {
    import(houseOf({partAt(1, "Door", 1), partAt(2, "Roof", 2, 2), partAt(3, "Porch", 3, 3)}));
    set("Door", Field::Position, glm::vec3(7, 0, 0));
    set("Porch", Field::Color, paint);

    const QList<Conflict> conflicts = reload(houseOf({partAt(1, "Door", 5), partAt(2, "Roof", 2, 2)}));
    CHECK(conflicts.size() == 2);
    CHECK(named("Door").transform.position.x == 7);
    CHECK(painted() == "Porch 3");

    apply(changesForMine(conflicts));
    CHECK(outline(scene()) == "house(Door Roof)");
    CHECK(named("Door").transform.position.x == 5);
}

TEST_CASE_METHOD(Lot, "a part that people gave another parent keeps it, though its numbers are the file's") {
    const Key house =
        import(houseOf({partAt(1, "Door", 1), partAt(2, "Roof", 0, 2), partAt(3, "Bell", 3, 3)}));
    if (GENERATE(false, true)) {
        forgetWhatVersion1Lacked();
    }
    apply(Add{{share({Key{1}, Kind::Group, "Mine", house, 9})}});
    putUnder(named("Door"), named("Roof").key);
    putUnder(named("Bell"), Key{1});

    CHECK(
        reload(houseOf({partAt(1, "Door", 1), partAt(2, "Roof", 4, 2), partAt(3, "Bell", 3, 3)})).isEmpty());
    CHECK(outline(scene()) == "house(Roof(Door) Mine(Bell))");
    CHECK(named("Roof").transform.position.x == 4);
}

TEST_CASE_METHOD(Lot, "parts follow the file to new parents, even when two change places") {
    import(houseOf({partAt(1, "Door", 1), partAt(2, "Knob", 2, 2, 1), partAt(3, "Roof", 3, 3)}));
    set("Roof", Field::Color, paint);

    reload(houseOf({partAt(1, "Knob", 2, 2), partAt(2, "Door", 1, 1, 1), groupAt(3, "Attic", 10),
                    partAt(4, "Roof", 3, 3, 3)}));
    CHECK(outline(scene()) == "house(Knob(Door) Attic(Roof))");
    CHECK(painted() == "Roof 13");
}

TEST_CASE_METHOD(Lot, "an override stays with its part") {
    const Node roof = partAt(9, "Roof", 9, 9);
    const auto [what, parts, expected] = GENERATE(table<const char*, QList<Node>, const char*>({
        {"renamed", {partAt(1, "Gate", 1)}, "Gate 1"},
        {"renamed and moved", {partAt(1, "Gate", 4)}, "Gate 4"},
        {"renamed and reshaped", {partAt(1, "Gate", 1, 2)}, "Gate 1"},
        {"moved and reshaped", {partAt(1, "Door", 4, 2)}, "Door 4"},
        {"after a namesake", {partAt(1, "Door", 5), partAt(2, "Door", 1)}, "Door 1"},
        {"moved, after a namesake", {partAt(1, "Door", 5), partAt(2, "Door", 1.5)}, "Door 1.5"},
        {"moved far, after another shape", {partAt(1, "Door", 2, 3), partAt(2, "Door", 8)}, "Door 8"},
        {"renamed, and its name taken", {partAt(1, "Door", 5, 2), partAt(2, "Gate", 1)}, "Gate 1"},
    }));
    const bool isOfVersion1 = GENERATE(false, true);
    CAPTURE(what, isOfVersion1);
    import(houseOf({partAt(1, "Door", 1), roof}));
    if (isOfVersion1) {
        forgetWhatVersion1Lacked();
    }
    set("Door", Field::Color, paint);

    CHECK(reload(houseOf(parts + QList{roof})).isEmpty());
    CHECK(painted() == expected);
    CHECK(scene().size() == parts.size() + 2);
}

TEST_CASE_METHOD(Lot, "parts that are all alike are told apart by their parents") {
    const auto chairsAt = [](const QString& name, const QList<float>& places) {
        QList<Node> parts;
        for (float x : places) {
            const auto key = quint64(parts.size() + 1);
            parts += {groupAt(key, name, x), partAt(key + 1, "Seat", 0, 1, key)};
        }
        return houseOf(parts);
    };
    const Key room = import(chairsAt("Chair", {1, 2}));
    apply(Set{{child(child(room, 0).key, 0).key}, Field::Color, paint});

    reload(chairsAt("Chair", {7, 1, 2}));
    CHECK(painted() == "Seat 1");
    reload(chairsAt("Stool", {2, 7, 1}));
    CHECK(painted() == "Seat 1");
    CHECK(outline(scene()) == "house(Stool(Seat) Stool(Seat) Stool(Seat))");
}

TEST_CASE_METHOD(Lot, "a part that was deleted from the only copy stays deleted, under a new name too") {
    import(houseOf({partAt(1, "Door", 1), partAt(2, "Roof", 2, 2)}));
    apply(Delete{{named("Door").key}});

    CHECK(
        reload(houseOf({partAt(1, "Gate", 1), partAt(2, "Roof", 2, 2), partAt(3, "Bell", 3, 3)})).isEmpty());
    CHECK(outline(scene()) == "house(Roof Bell)");
}

TEST_CASE_METHOD(Lot, "a part that was taken out of its model gets the new mesh where it stands") {
    import(houseOf({partAt(1, "Door", 1), partAt(2, "Roof", 2, 2)}));
    putUnder(named("Door"), noKey);

    CHECK(reload(houseOf({partAt(1, "Door", 5, 4), partAt(2, "Roof", 2, 2)})).isEmpty());
    CHECK(outline(scene(), named("house").key) == "Roof");
    CHECK(named("Door").transform.position.x == 1);
    CHECK(named("Door").get<MeshRef>(Field::Mesh).max.x == 4);
}

TEST_CASE_METHOD(Lot, "copies of different versions all come up to date") {
    const Node roof = partAt(9, "Roof", 9, 9);
    const Key first = import(houseOf({partAt(1, "Door", 1), roof}));
    const Key second = import(houseOf({partAt(1, "Door", 5), partAt(2, "Door", 1), roof}));
    apply(Set{{child(first, 0).key, child(second, 0).key}, Field::Color, paint});

    reload(houseOf({partAt(1, "Back", 5), partAt(2, "Front", 1), roof}));
    CHECK(painted() == "Front 1, Back 5");
    CHECK(scene().size() == 8);
}

TEST_CASE_METHOD(Lot, "a lamp takes the file's new brightness, and keeps the colour that people gave it") {
    const Node lamp{Key{1}, Kind::PointLight, "Lamp"};
    import(houseOf({lamp, partAt(2, "Roof", 2)}));
    set("Lamp", Field::Color, paint);

    CHECK(reload(houseOf({lamp.with(Field::Intensity, 55.0F), partAt(2, "Roof", 2)})).isEmpty());
    CHECK(named("Lamp").get<float>(Field::Intensity) == 55);
    CHECK(painted() == "Lamp 0");
}

TEST_CASE_METHOD(Lot, "a model that version 2 saved knows its parts, the deleted ones too") {
    apply(Open{readSceneFile(DIORAMA_SAMPLES "/house-2.diorama").value()});
    const auto asInFile = [&](const QString& name, const QString& newName) {
        const Node& part = named(name);
        return Node{part.key, part.kind, newName, noKey, part.order, part.transform}.with(
            Field::Mesh, part.value(Field::Mesh));
    };
    const ImportedFile newer =
        houseOf({asInFile("Door", "Gate"), asInFile("Bell", "Gong"), asInFile("Roof", "Roof")});
    apply(Delete{{named("Bell").key}});

    apply(Amend{reloading(scene(), Origin::of(named("house")), newer, shared.freshKeys()).value().patch});
    CHECK(outline(scene()) == "house(Gate Roof)");
    CHECK(named("Gate").get<Properties>(Field::Properties).isEmpty());
}

TEST_CASE_METHOD(Lot,
                 "whatever people and the file do to the hierarchy, reloading loses nothing of people's") {
    const quint32 seed = GENERATE(range(1U, 200U));
    CAPTURE(seed);
    QRandomGenerator random(seed);
    const auto anyHouse = [&] {
        QList<Node> parts;
        for (quint64 key = 1, count = random.bounded(1U, 8U); key <= count; ++key) {
            const QString name(QChar(u'A' + random.bounded(5)));
            const auto x = float(random.bounded(3));
            const auto size = float(random.bounded(3));
            parts.append(partAt(key, name, x, size, random.bounded(quint32(key))));
        }
        return houseOf(parts);
    };
    const auto anyNode = [&] {
        const QList<Key> keys = withDescendants(scene(), scene().children(noKey));
        return *scene().find(keys[random.bounded(keys.size())]);
    };
    const ImportedFile first = anyHouse();
    import(first);
    import(first);
    if (seed % 3 == 0) {
        forgetWhatVersion1Lacked();
    }
    for (quint64 round = 1; round <= 3; ++round) {
        for (int move = 0; move < 3; ++move) {
            const Node node = anyNode();
            if (const Key parent = anyNode().key; !isWithin(scene(), parent, node.key)) {
                putUnder(node, parent);
            }
        }
        if (const Node doomed = anyNode(); doomed.parent != noKey) {
            apply(Delete{{doomed.key}});
        }
        apply(Add{{share(box(round, "Cat", anyNode().key))}});
        const Key renamed = anyNode().key;
        apply(Set{{renamed}, Field::Name, QString("Mine")});

        reload(anyHouse());
        REQUIRE(check(scene()));
        REQUIRE(scene().contains(Key{round}));
        REQUIRE(scene().contains(renamed));
        CHECK(scene().find(renamed)->name == "Mine");
    }
}

TEST_CASE_METHOD(Lot, "two people who reload at once add a new part once") {
    import(modelOf("/house.glb", {"Door", "Roof"}, "house"));
    const ImportedFile fresh = modelOf("/house.glb", {"Door", "Roof", "Porch"}, "house");
    const auto reloadNow = [&] {
        return Amend{reloading(scene(), Origin::of(fresh.root()), fresh, shared.freshKeys()).value().patch,
                     Verb::Reload};
    };
    const Amend late = reloadNow();
    apply(reloadNow());
    CHECK(shared.editAsOther(late).effect == Outcome::Effect::Refused);
    CHECK(outline(scene()) == "house(Door Roof Porch)");
}

TEST_CASE_METHOD(Lot, "a part that is taken out of its model keeps the model's credit, also after Reload") {
    const auto credited = [](const Node& part) { return part.with(Field::Credit, QString("Ada")); };
    const ImportedFile model = houseOf({credited(partAt(1, "Door", 1)), credited(partAt(2, "Roof", 0, 2))});
    const Key house = import(model);
    const Key cup = import(modelOf("/cup.glb", {"Cup", "Saucer"}, "old"));
    const auto creditOf = [&](const QString& name) { return named(name).get<QString>(Field::Credit); };
    apply(reparenting(scene(), {named("Door").key, cup}, named("Roof").key).edit);
    CHECK(creditOf("Door") == "");

    apply(reparenting(scene(), {named("Door").key, cup}, noKey).edit);
    CHECK(reload(model).isEmpty());
    apply(Delete{{house}});
    CHECK(creditOf("Door") == "Ada");
    CHECK(creditOf("cup") == "");
}

TEST_CASE_METHOD(Lot, "a model of version 1 gets its credit and hides its proxy at its first Reload") {
    import(houseOf({partAt(1, "Door", 1), partAt(2, "Proxy", 0, 2)}));
    forgetWhatVersion1Lacked();
    set("Door", Field::Visible, false);

    const auto credited = [](const Node& part) { return part.with(Field::Credit, QString("Ada")); };
    const Node proxy = partAt(2, "Proxy", 0, 2).with(Field::Visible, false);
    CHECK(reload(houseOf({credited(partAt(1, "Door", 1)), credited(proxy)})).isEmpty());
    CHECK(named("house").get<QString>(Field::Credit) == "Ada");
    CHECK_FALSE(named("Proxy").get<bool>(Field::Visible));
    CHECK_FALSE(named("Door").get<bool>(Field::Visible));
}

TEST_CASE_METHOD(Lot, "a survey stays where it was when Reload moves it to the origin by another amount") {
    // Its peg is 500,004 m to the north, which is the file's Y.
    const auto surveyFrom = [](int north) {
        const glm::vec3 peg(0, 0, north - 500'004);
        const QByteArray offset = R"({"mapOffset": [0, )" + QByteArray::number(north) + ", 0]}";
        Scene read;
        for (const Node& part : {partAt(1, "Peg", 0), partAt(2, "Field", 0)}) {
            read.put(share(part.with(Field::Mesh, MeshRef{AssetName::of(offset), peg, peg})
                               .with(Field::Properties, north == 0 ? Properties() : propertiesOf(offset))));
        }
        const ImportSource source{"/survey.obj", {.isZUp = true}};
        return ImportedFile{source, asOneModel(read, source), {}, {}, "obj"};
    };
    const auto worldZ = [&](const QString& name) {
        const Node& node = named(name);
        const glm::vec3 point = node.kind == Kind::Mesh ? node.get<MeshRef>(Field::Mesh).min : glm::vec3(0);
        return (worldMatrix(scene(), node.key) * glm::dvec4(point, 1)).z;
    };
    const Key survey = import(surveyFrom(0), {0, 0, 1'000'000});
    forgetWhatVersion1Lacked();
    apply(Set{{survey}, Field::Scale, glm::vec3(2)});
    apply(Add{{share(box(1, "Hut", survey).with(Field::Position, glm::vec3(0, 0, -500'010)))}});
    apply(reparenting(scene(), {named("Field").key}, noKey).edit);

    for (int north : {500'000, 500'100}) {
        CHECK(reload(surveyFrom(north)).isEmpty());
        CHECK(worldZ("Peg") == -8);
        CHECK(worldZ("Field") == -8);
        CHECK(worldZ("Hut") == -20);
    }
}

TEST_CASE_METHOD(Lot, "a site with a hierarchy stays where it was when its offset changes") {
    // Its peg is at 500,004 m.
    const auto siteFrom = [](int east) {
        const QByteArray offset = R"({"mapOffset": [)" + QByteArray::number(east) + ", 0, 0]}";
        ImportedFile site =
            houseOf({partAt(1, "Plot", float(500'003 - east)).with(Field::Properties, propertiesOf(offset)),
                     partAt(2, "Peg", 1, 1, 1)});
        site.format = "fbx";
        return site;
    };
    const Key site = import(siteFrom(500'000));
    apply(Add{{share(box(1, "Hut", site).with(Field::Position, glm::vec3(7, 0, 0)))}});
    const auto worldX = [&](const QString& name) { return worldMatrix(scene(), named(name).key)[3].x; };
    REQUIRE(worldX("Peg") == 4);

    CHECK(reload(siteFrom(500'100)).isEmpty());
    CHECK(worldX("Peg") == 4);
    CHECK(worldX("Hut") == 7);
}

TEST_CASE_METHOD(Lot, "a renamed part that the file has made the whole model stays, with its paint") {
    import(houseOf({partAt(1, "Table", 1)}));
    set("Table", Field::Color, paint);
    set("Table", Field::Name, QString("Altar"));

    CHECK(reload(houseOf({partAt(1, "Table", 0)})).size() == 1);
    CHECK(painted() == "house 0, Altar 1");
}

} // namespace diorama::test
