// A scene into which models are imported, and the files that the tests make up for it.
#pragma once

#include "core/authoring/Reparenting.h"
#include "core/edit/merge/OpenConflicts.h"
#include "core/evaluate/WorldTransform.h"
#include "core/import/Reload.h"
#include "core/import/Replace.h"
#include "core/scene/Hierarchy.h"
#include "core/store/SceneFile.h"
#include "tests/assets/Meshes.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoloModel.h"

namespace diorama::test {

/// Each part is a top-level node of the file, whose mesh is named after `version`.
inline ImportedFile modelOf(const QString& path, const QStringList& parts, const QByteArray& version,
                            float height = 0) {
    Scene read;
    for (const QString& part : parts) {
        read.put(share(meshNode(quint64(read.size() + 1), part, AssetName::of(version))
                           .with(Field::Position, glm::vec3(0, height, 0))));
    }
    return {{path}, asOneModel(read, {path})};
}

/// Parts of one `size` have one shape.
inline Node partAt(quint64 key, const QString& name, float x, float size = 1, quint64 parent = 0) {
    const Node node{Key{key},   size == 0 ? Kind::Group : Kind::Mesh, name, Key{parent}, double(key),
                    {{x, 0, 0}}};
    const MeshRef mesh{AssetName::of(name.toUtf8()), glm::vec3(-size), glm::vec3(size)};
    return size == 0 ? node : node.with(Field::Mesh, mesh);
}

inline Node groupAt(quint64 key, const QString& name, float x, quint64 parent = 0) {
    return partAt(key, name, x, 0, parent);
}

inline ImportedFile houseOf(const QList<Node>& parts) {
    Scene read;
    for (const Node& part : parts) {
        read.put(share(part));
    }
    return {{"/house.glb"}, asOneModel(read, {"/house.glb"})};
}

inline Properties propertiesOf(const QByteArray& json) {
    return Properties::fromJson(json).value();
}

inline QJsonObject objectOf(const Properties& properties) {
    return QJsonDocument::fromJson(properties.toJson()).object();
}

inline constexpr Color paint = Color::fromRgb(0xff0000);

struct Lot {
    SoloModel shared;

    const Scene& scene() const { return shared.model().scene; }
    const Node& child(Key parent, qsizetype row) const { return *scene().find(scene().childAt(parent, row)); }
    void apply(const Edit& edit) { REQUIRE(shared.editAsOther(edit).refusal == ""); }

    Key import(const ImportedFile& model, glm::vec3 position = {}) {
        apply(importing(Evaluator(scene()), {{&model, model.root().with(Field::Position, position)}},
                        shared.freshKeys()));
        return scene().children(noKey).last();
    }

    /// Also checks that nothing is left to do.
    QList<Conflict> reload(const ImportedFile& model) {
        const auto again = [&] {
            return reloading(scene(), Origin::of(model.root()), model, shared.freshKeys()).value();
        };
        const Reloaded reloaded = again();
        if (!reloaded.patch.isEmpty()) {
            apply(Amend{reloaded.patch});
        }
        CHECK(again().patch.isEmpty());
        CHECK(again().conflicts.isEmpty());
        return reloaded.conflicts;
    }

    const Node& named(const QString& name) const {
        for (const NodeRef& node : scene().nodes()) {
            if (node->name == name) {
                return *node;
            }
        }
        FAIL("nothing is called " << name.toStdString());
        return scene().environment();
    }

    void set(const QString& name, Field field, const Value& value) {
        apply(Set{{named(name).key}, field, value});
    }

    /// With the transform that it has.
    void putUnder(const Node& node, Key parent) {
        apply(Amend{{{share(node), share(node.with(Field::Parent, parent))}}});
    }

    /// The name of each painted node, and where it is along X.
    QString painted() const {
        QStringList found;
        walk(scene(), noKey, [&](const Node& node, const glm::dmat4& world) {
            if (node.value(Field::Color) == Value(paint)) {
                found.append(node.name + u' ' + QString::number(world[3].x));
            }
            return true;
        });
        return found.join(", ");
    }

    void forgetWhatVersion1Lacked() {
        Patch patch;
        for (const NodeRef& node : scene().nodes()) {
            const QString pose = isModelRoot(*node) ? QString() : poseMarkOf(node->transform);
            patch.append({node, share(node->with(Field::SourceBase, Properties())
                                          .with(Field::SourceParts, QString())
                                          .with(Field::SourcePose, pose))});
        }
        apply(Amend{patch});
    }
};

inline bool hasMesh(const Node& node, const QByteArray& version) {
    return node.get<MeshRef>(Field::Mesh).name == AssetName::of(version);
}

} // namespace diorama::test
