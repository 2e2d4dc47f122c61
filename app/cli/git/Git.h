// Asks git about the repository that a folder is in.
#pragma once

#include <QStringList>

#include <optional>

namespace diorama {

/// Its standard output. Empty if git is missing or fails, as it does outside a repository.
std::optional<QByteArray> askGit(const QStringList& arguments, const QString& folder = {});

/// The same as a list of words, such as the ids of commits.
QStringList wordsFromGit(const QStringList& arguments);

/// The commit that is being merged into HEAD. Empty in a plain rebase or a cherry-pick.
QString commitBeingMerged();

} // namespace diorama
