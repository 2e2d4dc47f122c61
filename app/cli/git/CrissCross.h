// A merge of branches that have each merged the other, and so have several merge bases.
//
// Git first merges the bases into one, and takes the result even if it conflicts. Text then has conflict
// markers in the base, which differ from both branches. A scene has one base's value there, so the branch
// that kept that value seems to have changed nothing, and loses unnoticed. With `recursive = binary` git uses
// an older ancestor instead, which brings back what a branch has deleted or changed back since.
//
// So the driver does not use the base that git gives it. It merges the bases itself, once in favour of each,
// and merges the branches against both results. Where the outcomes differ, the branches conflict.
#pragma once

#include "core/edit/merge/ThreeWay.h"

#include <QStringList>

namespace diorama {

/// The scene from which two branches parted. The two differ only where its merge bases conflict.
struct Ancestor {
    Scene first;
    Scene second;
};

struct BranchMerge {
    MergedScene merged;
    /// What it would be if theirs won wherever the merge bases conflict.
    Scene settledForTheirs;

    /// The conflicts of the merge bases that the branches have settled in different ways. They are between
    /// the two scenes here.
    QList<Conflict> reopenedConflicts() const;
};

Result<BranchMerge> mergeBranches(const Ancestor& ancestor, const Scene& ours, const Scene& theirs);

class CrissCross {
public:
    /// Of the merge for which git has called the driver, if that has several bases.
    static std::optional<CrissCross> underWay(const QString& path);

    /// False if the file was renamed on the way, so that its versions cannot be found.
    bool canFollowFile() const;
    /// False if these are not the branches' versions, but those of merge bases.
    bool isBetween(const Scene& ours, const Scene& theirs) const;
    Result<Ancestor> ancestor() const { return ancestorOf({"HEAD"}, m_other); }

    /// What to add to the result of merging these two. The driver also merges the bases, and git would skip
    /// the last call if that gave the very bytes that a branch has. While a branch is the same as a base, the
    /// driver cannot tell the two calls apart. So whatever may be a merge of bases ends in a line of blanks
    /// that no other file has. The next save drops it.
    QByteArray endingFor(const Scene& ours, const Scene& theirs) const;

private:
    CrissCross(QString path, QString other) : m_path(std::move(path)), m_other(std::move(other)) {}

    bool hasFile(const QString& commit) const;
    /// Empty if the commit lacks the file.
    Result<Scene> sceneAt(const QString& commit) const;
    /// Of `commit` and a merge of `others`.
    Result<Ancestor> ancestorOf(const QStringList& others, const QString& commit) const;

    QString m_path;
    QString m_other;
};

} // namespace diorama
