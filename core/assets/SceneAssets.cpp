#include "core/assets/SceneAssets.h"

#include "core/base/Text.h"
#include "core/os/Files.h"
#include "core/scene/References.h"

#include <QDir>

namespace diorama {
namespace {

void collectAssets(const Node& node, QSet<AssetName>& names) {
    for (const AssetName& name : assetsNamedBy(node)) {
        names.insert(name);
    }
}

/// Left in a folder by a save that came through a link, which cannot be found from the folder itself.
constexpr auto sharedMark = "/.shared";

bool isShared(const QFileInfo& folder) {
    const auto leadsThere = [&](const QFileInfo& neighbour) {
        return neighbour.isSymLink() && neighbour.canonicalFilePath() == folder.canonicalFilePath();
    };
    return folder.isSymLink() || QFile::exists(folder.filePath() + sharedMark) ||
           std::ranges::any_of(folder.dir().entryInfoList({"*.assets"}, QDir::Dirs | QDir::Hidden),
                               leadsThere);
}

} // namespace

void collectAssets(const Patch& patch, QSet<AssetName>& names) {
    for (const Change& change : patch) {
        for (const Node* node : {change.before.get(), change.after.get()}) {
            if (node) {
                collectAssets(*node, names);
            }
        }
    }
}

QSet<AssetName> assetsNamedBy(const Model& model) {
    QSet<AssetName> names = assetsOf(model.scene, {});
    for (const History::Entry& entry : model.history.entries()) {
        collectAssets(entry.step->patch, names);
        collectAssets(entry.bridge.patch, names);
    }
    for (const OpenConflict& open : model.conflicts) {
        collectAssets(Patch{{open.conflict.theirs, open.conflict.mine}} + open.conflict.below, names);
    }
    return names;
}

QSet<AssetName> assetsOf(const Scene& scene, std::initializer_list<Blobs> folders) {
    QSet<AssetName> named;
    for (const NodeRef& node : scene.nodes()) {
        collectAssets(*node, named);
    }
    return withTheirPictures(named, folders);
}

QSet<AssetName> withTheirPictures(const QSet<AssetName>& named, std::initializer_list<Blobs> folders) {
    QSet<AssetName> all = named;
    for (const AssetName& name : named) {
        for (const Blobs& blobs : folders) {
            for (const AssetName& picture : blobs.neededBy(name)) {
                all.insert(picture);
            }
        }
    }
    return all;
}

QList<Key> nodesLackingAssets(const Scene& scene, const Blobs& blobs) {
    const auto isThere = [&](const AssetName& name) { return blobs.contains(name); };
    QSet<AssetName> incomplete = assetsOf(scene, {});
    incomplete.removeIf([&](const AssetName& name) {
        return isThere(name) && std::ranges::all_of(blobs.neededBy(name), isThere);
    });
    QList<Key> keys;
    for (const NodeRef& node : scene.nodes()) {
        const auto isIncomplete = [&](const AssetName& name) { return incomplete.contains(name); };
        if (!incomplete.isEmpty() && std::ranges::any_of(assetsNamedBy(*node), isIncomplete)) {
            keys.append(node->key);
        }
    }
    return keys;
}

QString whatLacksAssets(const Scene& scene, const Blobs& blobs) {
    return namesInBrief(scene, nodesLackingAssets(scene, blobs));
}

QString namesInBrief(const Scene& scene, const QList<Key>& keys) {
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (Key key : keys.mid(0, mostNamed)) {
        names.append(displayName(*scene.find(key)).left(40));
    }
    const QString list = names.join(", ");
    return keys.size() > mostNamed
               ? Text::tr("%1 and %2 more").arg(list, QString::number(keys.size() - mostNamed))
               : list;
}

Result<> copyAssets(const QSet<AssetName>& names, const Blobs& from, const Blobs& to) {
    for (const AssetName& name : names) {
        if (!from.contains(name) || from.pathOf(name) == to.pathOf(name) || to.read(name)) {
            continue;
        }
        if (const Result<QByteArray> blob = from.read(name); blob && checkBlob(*blob)) {
            if (Result<> written = to.putChecked(name, *blob); !written) {
                return written;
            }
        }
    }
    return {};
}

void removeUnusedAssets(const Scene& scene, const Blobs& blobs) {
    const QFileInfo folder(blobs.folder());
    if (const QString mark = folder.filePath() + sharedMark; folder.isSymLink() && !QFile::exists(mark)) {
        replaceFile(mark, {});
    }
    if (isShared(folder)) {
        return;
    }
    const QSet<AssetName> used = assetsOf(scene, {blobs});
    QList<AssetName> unused = blobs.names();
    unused.removeIf([&](const AssetName& name) { return used.contains(name); });
    // Nobody can tell which pictures a missing or damaged mesh uses, and it may yet turn up.
    const bool keepsPictures = !unused.isEmpty() && !std::ranges::all_of(used, [&](const AssetName& name) {
        return blobs.read(name).has_value();
    });
    for (const AssetName& name : std::as_const(unused)) {
        if (!keepsPictures || blobs.pathOf(name).endsWith(".mesh")) {
            blobs.remove(name);
        }
    }
    QDir().rmdir(blobs.folder());
}

} // namespace diorama
