#include "core/formats/Formats.h"

#include "core/assets/StripPictures.h"
#include "core/base/BadInput.h"
#include "core/base/Text.h"
#include "core/evaluate/WorldTransform.h"
#include "core/formats/Codecs.h"
#include "core/formats/ExportFiles.h"
#include "core/formats/LeftOut.h"
#include "core/formats/PackageBuilder.h"
#include "core/formats/ReferencedFiles.h"
#include "core/os/Files.h"
#include "core/store/ExportTarget.h"
#include "core/store/SceneFile.h"

#include <QFileInfo>

namespace diorama {
namespace {

Result<Package> readOwnFile(const QString& path, const FormatOptions& options) {
    Package package;
    package.folder = options.assets.value_or(Blobs::readableBy(path));
    return readSceneAlone(path).map([&](const Scene& scene) {
        package.scene = scene;
        return std::move(package);
    });
}

Result<> writeOwnFile(const QString& path, const Package& package, const FormatOptions& options) {
    const Result<QByteArray> json = sceneFileBytes(package.scene, path);
    if (!json) {
        return failure(json.error());
    }
    const Blobs target = options.assets.value_or(Blobs::beside(path));
    for (const auto& [name, blob] : package.made.asKeyValueRange()) {
        if (Result<> written = target.read(name) ? Result<>() : target.putChecked(name, blob); !written) {
            return written;
        }
    }
    if (!options.assets) {
        return writeSceneFile(path, package.scene, *json, package.folder.value_or(target));
    }
    return replaceFile(path, *json);
}

/// A model's pictures lost their metadata as they were read, but a scene file's may still have some.
Result<> bareItsPictures(Package& package, const Blobs& target) {
    if (!package.folder) {
        return {};
    }
    return withBarePictures(package.scene, *package.folder, target).map([&](const Scene& scene) {
        package.scene = scene;
    });
}

Result<Package> readModelFile(const QString& path, const FormatOptions& options) {
    const auto because = [&](const QString& reason) {
        return failure(Text::tr("%1: %2").arg(QFileInfo(path).fileName(), reason));
    };
    try {
        PackageBuilder builder(path, options);
        (*codecOf(*fileFormatOf(path)).read)(builder);
        return builder.finish();
    } catch (const BadInput& bad) {
        return because(bad.reason);
    } catch (const std::bad_alloc&) {
        return because(Text::tr("there is not enough memory to read it"));
    } catch (const std::exception& error) {
        return because(Text::tr("it is damaged (%1)").arg(QString::fromUtf8(error.what())));
    }
}

/// A note that other nodes hang from leaves an empty group, which keeps them in their places.
void removeNotes(Scene& scene) {
    QList<Node> notes;
    walk(scene, noKey, [&](const Node& node, const glm::dmat4&) {
        if (node.kind == Kind::Note) {
            notes.prepend(node);
        }
        return true;
    });
    for (const Node& note : std::as_const(notes)) {
        if (scene.childCount(note.key) == 0) {
            scene.remove(note.key);
        } else {
            const Node group{note.key, Kind::Group, {}, note.parent, note.order, note.transform};
            scene.put(share(group.with(Field::Visible, note.value(Field::Visible))));
        }
    }
}

/// With no author, whose name may be that of their account.
QList<PageNote> openNotesOf(const Package& package) {
    QList<PageNote> notes;
    package.forEachShown([&](const Node& node, const glm::dmat4& world) {
        if (node.kind == Kind::Note && !node.get<bool>(Field::Done)) {
            notes.append({node.get<QString>(Field::Text), glm::dvec3(world[3])});
        }
    });
    return notes;
}

Result<> checkSuffix(const QString& path, const QStringList& known, const QString& complaint) {
    if (known.contains(suffixOf(path))) {
        return {};
    }
    return failure(complaint.arg(QFileInfo(path).fileName(), u'.' + known.join(", .")));
}

} // namespace

Result<Package> readPackage(const QString& path, const FormatOptions& options) {
    return checkSuffix(path, importSuffixes(), Text::tr("%1: Diorama reads only these kinds of file: %2"))
        .and_then([&] {
            return checkNotLfsPointer(path).map_error([&](const QString& reason) {
                return Text::tr("%1: %2").arg(QFileInfo(path).fileName(), reason);
            });
        })
        .and_then(
            [&] { return isSceneFile(path) ? readOwnFile(path, options) : readModelFile(path, options); });
}

Result<> checkWritable(const QString& path) {
    return checkSuffix(path, exportSuffixes(), Text::tr("%1: Diorama writes only these kinds of file: %2"));
}

Result<> writePackage(const QString& path, Package& package, const FormatOptions& options) {
    return checkWritable(path).and_then([&] {
        if (isSceneFile(path)) {
            return bareItsPictures(package, options.assets.value_or(Blobs::beside(path))).and_then([&] {
                return writeOwnFile(path, package, options);
            });
        }
        const auto write = *codecOf(*fileFormatOf(path)).write;
        package.evaluate();
        package.pageTitle = options.page.title;
        package.pageNotes = options.page.includesNotes ? openNotesOf(package) : QList<PageNote>();
        removeNotes(package.scene);
        ExportFiles files(path, options.sources);
        return checkExportTarget(path, options.sources)
            .and_then([&] { return write(files, package); })
            .map([&] { noticeHiddenAndSun(package, isWebPage(path)); });
    });
}

} // namespace diorama
