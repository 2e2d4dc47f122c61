#include "core/evaluate/markers/DrawnScene.h"

#include "core/evaluate/land/PathCopies.h"

namespace diorama {
namespace {

Key typeOfMarker(const Node* node) {
    return node && node->kind == Kind::Marker ? node->get<Key>(Field::Type) : noKey;
}

} // namespace

void DrawnScene::follow(const Evaluator& evaluated, const HiddenNodes& hidden, bool showsModels) {
    const Scene old = std::exchange(m_shown, evaluated.shown());
    const bool wasPlain = isPlain();
    QSet<Key> stale;
    if (std::exchange(m_hidden, hidden) != hidden) {
        stale = m_hiddenKeys;
        for (const NodeRef& node : m_shown.nodes()) {
            if (hidden.includes(*node)) {
                stale.insert(node->key);
            }
        }
    }
    if (wasPlain) {
        m_drawn = m_shown;
    }
    old.nodes().forEachDifference(m_shown.nodes(), [&](const NodeRef* before, const NodeRef* after) {
        if (!wasPlain) {
            after ? m_drawn.put(*after) : m_drawn.remove((*before)->key);
        }
        note(before ? before->get() : nullptr, after ? after->get() : nullptr, stale);
    });
    renewModels(evaluated.prefabs(), showsModels, stale);
    for (Key key : std::as_const(stale)) {
        renewHiding(key);
        renewModelAt(key);
    }
    while (!m_waiting.isEmpty() && renewModelAt(*m_waiting.cbegin())) {
    }
    if (isPlain()) {
        m_drawn = m_shown;
    }
}

void DrawnScene::note(const Node* before, const Node* after, QSet<Key>& stale) {
    const Key key = (after ? after : before)->key;
    if (before && before->kind == Kind::Type) {
        m_prefabs.remove(key);
    }
    if (after && after->kind == Kind::Type && after->has(Field::Model)) {
        m_prefabs.insert(key, after->get<Key>(Field::Model));
    }
    const Key oldType = typeOfMarker(before);
    const Key newType = typeOfMarker(after);
    if (oldType != newType && oldType != noKey) {
        m_markers[oldType].remove(key);
    }
    if (oldType != newType && newType != noKey) {
        m_markers[newType].insert(key);
    }
    if (oldType != newType || m_hiddenKeys.contains(key) || (after && m_hidden.includes(*after))) {
        stale.insert(key);
    }
}

void DrawnScene::renewModels(const Expander& prefabs, bool showsModels, QSet<Key>& stale) {
    for (Key type : m_prefabs.keys() + m_models.keys()) {
        const Key prefab = showsModels ? m_prefabs.value(type, noKey) : noKey;
        const Digest version = RepeatedPrefab::versionOf(prefabs, prefab);
        const ModelRef old = m_models.value(type);
        if (version == (old ? old->version : Digest())) {
            continue;
        }
        if (version == Digest()) {
            m_models.remove(type);
        } else {
            m_models.insert(type, std::make_shared<const TypeModel>(TypeModel::of(prefabs, prefab)));
        }
        stale += m_markers.value(type);
    }
}

void DrawnScene::renewHiding(Key key) {
    const NodeRef node = m_shown.shared(key);
    if (node && m_hidden.includes(*node)) {
        m_hiddenKeys.insert(key);
        m_drawn.put(share(node->with(Field::Visible, false)));
    } else if (m_hiddenKeys.remove(key) && node) {
        m_drawn.put(node);
    }
}

bool DrawnScene::renewModelAt(Key key) {
    m_waiting.remove(key);
    const ModelRef wanted =
        m_hiddenKeys.contains(key) ? nullptr : m_models.value(typeOfMarker(m_shown.find(key)));
    if (wanted == m_modelAt.value(key)) {
        return true;
    }
    if (const ModelRef old = m_modelAt.take(key)) {
        old->removeFrom(m_drawn, key);
        m_modelNodes -= old->nodes.size();
    }
    if (wanted && m_modelNodes + wanted->nodes.size() > maxNodesOfTypeModels) {
        m_waiting.insert(key);
        return false;
    }
    if (wanted) {
        wanted->addTo(m_drawn, key);
        m_modelNodes += wanted->nodes.size();
        m_modelAt.insert(key, wanted);
    }
    return true;
}

} // namespace diorama
