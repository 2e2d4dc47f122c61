#include "app/cli/git/CrissCross.h"

#include "app/cli/git/Git.h"
#include "core/base/Ids.h"
#include "core/edit/Address.h"
#include "core/store/SceneFile.h"

namespace diorama {
namespace {

QStringList mergeBasesOf(const QString& commit, const QStringList& others) {
    return wordsFromGit(QStringList{"merge-base", "--all", commit} + others);
}

} // namespace

QList<Conflict> BranchMerge::reopenedConflicts() const {
    using enum Conflict::Cause;
    QList<Conflict> conflicts;
    for (const Change& change :
         difference(withEnvironment(merged.scene), withEnvironment(settledForTheirs))) {
        const auto add = [&](Conflict::Cause cause, std::optional<Field> field = {}) {
            conflicts.append({.cause = cause, .theirs = change.before, .mine = change.after, .field = field});
        };
        if (!change.before || !change.after) {
            add(change.before ? DeletedOffline : DeletedInRoom);
        } else if (change.before->kind != change.after->kind) {
            add(DifferentKinds);
        } else if (change.before->parent != change.after->parent) {
            add(BothChanged, Field::Parent);
        } else {
            for (const auto& [field, entry] : differingAddresses(*change.before, *change.after)) {
                add(BothChanged, field);
                conflicts.back().entry = entry;
            }
        }
    }
    return conflicts;
}

Result<BranchMerge> mergeBranches(const Ancestor& ancestor, const Scene& ours, const Scene& theirs) {
    const Result<MergedScene> one = mergeScenes(ancestor.first, ours, theirs);
    if (!one || ancestor.first.digest() == ancestor.second.digest()) {
        return one.map([](const MergedScene& merged) { return BranchMerge{merged, merged.scene}; });
    }
    const Result<MergedScene> other = mergeScenes(ancestor.second, ours, theirs);
    if (!other) {
        return failure(other.error());
    }
    // Where the outcomes differ, one has ours and the other theirs. Seen from theirs, ours is then the
    // change.
    const Result<MergedScene> forOurs = mergeScenes(theirs, one->scene, other->scene);
    const Result<MergedScene> forTheirs = mergeScenes(ours, one->scene, other->scene);
    if (!forOurs || !forTheirs) {
        return failure(forOurs ? forTheirs.error() : forOurs.error());
    }
    return BranchMerge{{forOurs->scene, one->conflicts + other->conflicts}, forTheirs->scene};
}

std::optional<CrissCross> CrissCross::underWay(const QString& path) {
    const QString other = commitBeingMerged();
    if (other.isEmpty() || mergeBasesOf(other, {"HEAD"}).size() < 2) {
        return std::nullopt;
    }
    return CrissCross(path, other);
}

bool CrissCross::canFollowFile() const {
    return hasFile("HEAD") && hasFile(m_other) &&
           std::ranges::any_of(mergeBasesOf(m_other, {"HEAD"}),
                               [this](const QString& base) { return hasFile(base); });
}

bool CrissCross::isBetween(const Scene& ours, const Scene& theirs) const {
    return sceneAt("HEAD").map(&Scene::digest) == ours.digest() &&
           sceneAt(m_other).map(&Scene::digest) == theirs.digest();
}

QByteArray CrissCross::endingFor(const Scene& ours, const Scene& theirs) const {
    const auto isLikeBranch = [&](const QString& base) {
        const Result<Digest> digest = sceneAt(base).map(&Scene::digest);
        return digest == ours.digest() || digest == theirs.digest();
    };
    const bool mayBeOfBases = !canFollowFile() || !isBetween(ours, theirs) ||
                              std::ranges::any_of(mergeBasesOf(m_other, {"HEAD"}), isLikeBranch);
    // With this setting git merges no bases.
    if (!mayBeOfBases || wordsFromGit({"config", "merge.diorama.recursive"}) == QStringList{"binary"}) {
        return {};
    }
    return QByteArray::number(randomBits(), 2).replace('0', ' ').replace('1', '\t') + '\n';
}

bool CrissCross::hasFile(const QString& commit) const {
    return !m_path.isEmpty() && askGit({"cat-file", "-e", commit + u':' + m_path}).has_value();
}

Result<Scene> CrissCross::sceneAt(const QString& commit) const {
    const QString name = commit + u':' + m_path;
    const auto json = askGit({"cat-file", "blob", name});
    return json ? sceneFromJson(*json, name) : Scene();
}

Result<Ancestor> CrissCross::ancestorOf(const QStringList& others, const QString& commit) const {
    Ancestor ancestor;
    QStringList merged;
    for (const QString& base : mergeBasesOf(commit, others)) {
        const Result<Scene> scene = sceneAt(base);
        if (!scene) {
            return failure(scene.error());
        }
        if (merged.isEmpty()) {
            ancestor = {*scene, *scene};
        } else if (scene->digest() != ancestor.first.digest() ||
                   scene->digest() != ancestor.second.digest()) {
            const Result<Ancestor> older = ancestorOf(merged, base);
            if (!older) {
                return older;
            }
            const Result<BranchMerge> first = mergeBranches(*older, ancestor.first, *scene);
            const Result<BranchMerge> second = mergeBranches(*older, *scene, ancestor.second);
            if (!first || !second) {
                return failure(first ? second.error() : first.error());
            }
            ancestor = {first->merged.scene, second->merged.scene};
        }
        merged.append(base);
    }
    return ancestor;
}

} // namespace diorama
