#include "core/problems/AssetChecks.h"

#include "core/scene/References.h"

namespace diorama {

void AssetChecks::follow(ProblemList& list) {
    const Scene before = std::exchange(m_stored, list.stored);
    before.nodes().forEachDifference(m_stored.nodes(), [&](const NodeRef* old, const NodeRef* node) {
        if (old && node && (*old)->others == (*node)->others) {
            return;
        }
        for (const AssetName& name : old ? assetsNamedBy(**old) : QList<AssetName>()) {
            m_uses[name].users.erase((*old)->key);
            m_changed.insert(name);
        }
        for (const AssetName& name : node ? assetsNamedBy(**node) : QList<AssetName>()) {
            if (!m_uses.contains(name)) {
                m_awaited.insert(name);
                lookFor(name);
            }
            m_uses[name].users.insert((*node)->key);
            m_changed.insert(name);
        }
    });
    for (const AssetName& name : std::exchange(m_changed, {})) {
        report(name, list);
    }
}

void AssetChecks::await(const QSet<AssetName>& names) {
    for (const AssetName& name : m_lacking.keys()) {
        if (std::ranges::any_of(m_lacking[name],
                                [&](const AssetName& each) { return names.contains(each); })) {
            m_awaited.insert(name);
            lookFor(name);
        }
    }
}

void AssetChecks::giveUp(const QList<AssetName>& names) {
    for (const AssetName& name : names) {
        if (m_awaited.remove(name)) {
            lookFor(name);
        }
    }
}

void AssetChecks::giveUpAll() {
    m_awaited.clear();
    for (const AssetName& name : m_lacking.keys()) {
        lookFor(name);
    }
}

void AssetChecks::lookFor(const AssetName& name) {
    QList<AssetName> lacking = QList{name} + m_blobs.neededBy(name);
    lacking.removeIf([&](const AssetName& each) { return m_blobs.contains(each); });
    m_changed.insert(name);
    if (lacking.isEmpty()) {
        m_lacking.remove(name);
        m_awaited.remove(name);
    } else {
        m_lacking.insert(name, lacking);
    }
}

void AssetChecks::report(const AssetName& name, ProblemList& list) {
    Use& use = m_uses[name];
    if (const auto old = std::exchange(use.problem, std::nullopt)) {
        list.remove(*old);
    }
    if (use.users.empty()) {
        m_uses.erase(name);
        m_lacking.remove(name);
        m_awaited.remove(name);
    } else if (m_lacking.contains(name) && !m_awaited.contains(name)) {
        const qsizetype count = std::ssize(use.users);
        const Problem problem{
            .cause = Problem::Cause::MissingAsset,
            .key = *use.users.begin(),
            .detail = name.toString(),
            .objects = QList<Key>(use.users.begin(),
                                  std::next(use.users.begin(), std::min(count, maxObjectsInProblem))),
            .userCount = count,
            .lacksOnlyPictures = !m_lacking[name].contains(name)};
        use.problem = problem.id();
        list.put(problem);
    }
}

} // namespace diorama
