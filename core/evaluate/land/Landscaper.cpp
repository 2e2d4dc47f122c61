#include "core/evaluate/land/Landscaper.h"

namespace diorama {

/// One call of `follow`. It first finds what may have changed, and then makes just that again.
class Landscaper::Update {
public:
    Update(Landscaper& landscaper, const Expander& prefabs)
        : m_own(landscaper), m_prefabs(prefabs), m_before(std::exchange(landscaper.m_plain, prefabs.shown())),
          m_scene(prefabs.shown()), m_shown(landscaper.m_shown) {}

    void run() {
        noteChanges();
        Terrains& terrains = m_own.m_terrains;
        Paths& paths = m_own.m_paths;
        const Regions sculpted = terrains.sculpt(m_scene, m_terrains, m_own.m_pictures);
        const bool areBedsNew = paths.layBeds(m_scene, m_paths, sculpted, terrains);
        const Regions levelled = terrains.level(m_scene, paths.beds(), areBedsNew, m_shown);
        if (!m_terrains.isEmpty() || !m_paths.isEmpty()) {
            m_riders += m_own.m_riders.pin(nodesAbove(terrains.keys() + paths.beds().keys()));
        }
        m_own.m_riders.follow(m_scene, std::exchange(m_riders, {}), levelled, terrains, m_shown,
                              [this](Key lifted) {
                                  noteAllUnder(lifted);
                                  return std::exchange(m_riders, {}).values();
                              });
        paths.follow(m_prefabs, m_paths, levelled, terrains, m_shown);
    }

private:
    void noteChanges() {
        // At the start the two scenes share all that this stage leaves alone.
        const bool isFirst = m_before.isEmpty();
        m_shown = isFirst ? m_scene : m_shown;
        m_before.nodes().forEachDifference(m_scene.nodes(), [&](const NodeRef* before, const NodeRef* after) {
            if (!isFirst) {
                after ? m_shown.put(*after) : m_shown.remove((*before)->key);
            }
            note(before ? before->get() : nullptr, after ? after->get() : nullptr);
        });
        for (Key key :
             std::exchange(m_own.m_mayHaveNewPictures, false) ? m_own.m_terrains.keys() : QList<Key>()) {
            noteTerrain(key, noChangedRow);
        }
    }

    void note(const Node* before, const Node* after) {
        const bool isReseated =
            !before || !after || before->parent != after->parent || before->order != after->order;
        for (const auto& [node, scene] : {std::pair(before, &m_before), std::pair(after, &m_scene)}) {
            if (node) {
                noteItself(*node);
                noteParentOf(*node, *scene, isReseated);
            }
        }
        // What lay under a rider was lifted with it, and the rider is back at its stored height for now.
        if (before && after &&
            (before->transform != after->transform || before->parent != after->parent ||
             before->has(Field::OnGround))) {
            noteAllUnder(after->key);
        }
    }

    void noteItself(const Node& node) {
        if (node.kind == Kind::Terrain) {
            noteTerrain(node.key, noChangedRow);
        } else if (node.kind == Kind::Path) {
            m_paths.insert(node.key);
        } else if (node.has(Field::OnGround)) {
            m_riders.insert(node.key);
        }
    }

    void noteParentOf(const Node& node, const Scene& scene, bool isReseated) {
        const bool matters = isReseated || node.kind == Kind::Stroke || node.kind == Kind::Point;
        const Node* parent = matters && node.parent != noKey ? scene.find(node.parent) : nullptr;
        if (parent && parent->kind == Kind::Terrain) {
            noteTerrain(parent->key, scene.rowOf(node));
        } else if (parent && (parent->kind == Kind::Path || parent->kind == Kind::Point)) {
            m_paths.insert(parent->kind == Kind::Path ? parent->key : parent->parent);
            if (parent->kind == Kind::Point && &scene == &m_scene) {
                // A point with children is not put on the ground, and those must find it in its place.
                m_shown.put(scene.shared(parent->key));
            }
        }
    }

    void noteTerrain(Key key, qsizetype row) {
        m_terrains.insert(key, std::min(row, m_terrains.value(key, noChangedRow)));
    }

    void noteAllUnder(Key parent) {
        for (Key key : m_scene.children(parent)) {
            noteItself(*m_scene.find(key));
            noteAllUnder(key);
        }
    }

    QSet<Key> nodesAbove(const QList<Key>& keys) const {
        QSet<Key> above;
        for (Key key : keys) {
            for (Key parent = m_scene.find(key)->parent; parent != noKey;
                 parent = m_scene.find(parent)->parent) {
                above.insert(parent);
            }
        }
        return above;
    }

    Landscaper& m_own;
    const Expander& m_prefabs;
    const Scene m_before;
    const Scene& m_scene;
    Scene& m_shown;
    StaleTerrains m_terrains;
    QSet<Key> m_paths;
    QSet<Key> m_riders;
};

void Landscaper::follow(const Expander& prefabs) {
    if (prefabs.shown().hasLand()) {
        Update(*this, prefabs).run();
        return;
    }
    if (!m_plain.isEmpty()) {
        HeightPictureSource pictures = std::move(m_pictures);
        *this = {};
        m_pictures = std::move(pictures);
    }
    m_shown = prefabs.shown();
}

void Landscaper::readHeightsFrom(HeightPictureSource source) {
    m_pictures = std::move(source);
    m_mayHaveNewPictures = true;
}

} // namespace diorama
