#include "core/store/ExportTarget.h"

#include "core/base/Text.h"
#include "core/os/FileStatus.h"
#include "core/os/Files.h"
#include "core/store/SourcePaths.h"

#include <QDir>
#include <QHash>

namespace diorama {

QStringList modelFilesOf(const Scene& scene, const QString& sceneFolder) {
    QHash<std::pair<QString, QString>, QString> paths;
    for (const NodeRef& node : scene.nodes()) {
        const SourceFile file = SourceFile::of(*node);
        if (!file.name.isEmpty() && !paths.contains({file.name, file.id})) {
            const QString known = rememberedPathOf(file);
            paths.insert({file.name, file.id},
                         QFileInfo(known).isFile() ? known : QDir(sceneFolder).filePath(file.name));
        }
    }
    return paths.values();
}

Result<> checkExportTarget(const QString& path, const QStringList& sources) {
    const QString name = QFileInfo(path).fileName();
    if (startOfFile(path, 64).simplified().startsWith(R"({ "format": "diorama")")) {
        return failure(Text::tr("Cannot write %1: it holds a Diorama scene. Choose another name").arg(name));
    }
    if (std::ranges::any_of(sources, std::bind_front(isSameFile, path))) {
        return failure(Text::tr("Cannot write %1: the export is made from that file, and would lose what "
                                "Diorama does not keep of it. Choose another name")
                           .arg(name));
    }
    return {};
}

} // namespace diorama
