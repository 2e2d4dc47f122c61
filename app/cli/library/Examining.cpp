#include "app/cli/library/Examining.h"

#include "app/cli/InputFile.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/Summary.h"
#include "core/formats/thumbnail/Thumbnail.h"
#include "core/import/PackTextures.h"
#include "core/library/indexing/Examiner.h"
#include "core/os/CrashMessage.h"
#include "core/os/Priority.h"
#include "core/store/SourcePaths.h"

#include <algorithm>
#include <iostream>

namespace diorama {
namespace {

/// As an import first offers it.
Result<Package> readUpright(const QString& path, const QString& textures) {
    Result<Package> package =
        readPackage(path, {.space = {.isZUp = usualSpaceOf(path).isZUp}, .textures = textures});
    if (package && usualSpaceOf(u'.' + package->formatInZip).isZUp) {
        return readPackage(path, {.space = {.isZUp = true}, .textures = textures});
    }
    return package;
}

/// With the folder of textures that an import would use. Giving another makes the model count as changed.
Result<Package> readWithChosenTextures(const QString& path) {
    const QString own = rememberedTexturesOf(path);
    Result<Package> package = readUpright(path, own);
    if (!package || package->missingTextures.isEmpty()) {
        return package;
    }
    std::ranges::for_each(filesOfPackTextures(path) << fileOfRememberedTextures(path),
                          ReferencedFileLog::note);
    if (const QString pack = packTexturesOf(path); pack != own && QFileInfo(pack).isDir()) {
        Result<Package> again = readUpright(path, pack);
        if (again && again->missingTextures.size() < package->missingTextures.size()) {
            return again;
        }
    }
    return package;
}

Findings examineModel(const QString& path) {
    ReferencedFileLog log;
    Result<Package> package = readWithChosenTextures(path);
    Findings findings{.referencedFiles = log.fingerprints()};
    if (!package) {
        findings.error = package.error();
        // The entry has the file's name beside it.
        if (const QString name = QFileInfo(path).fileName() + ": "; findings.error.startsWith(name)) {
            findings.error.remove(0, name.size());
        }
        return findings;
    }
    package->evaluate();
    const Summary summary = summarize(*package);
    findings.formatInZip = package->formatInZip;
    findings.triangles = summary.triangles;
    for (int axis = 0; axis < 3; ++axis) {
        const double length = summary.bounds.size()[axis];
        findings.size[size_t(axis)] = length > 0 ? std::min(length, 3e38) : 0;
    }
    findings.thumbnail = thumbnailOf(*package, thumbnailSide);
    return findings;
}

} // namespace

int examineModels() {
    workInBackground();
    becomeExpendable();
    const CrashMessage leavesNoCoreDump({});
    printLine("");
    for (std::string line; std::getline(std::cin, line);) {
        printLine(examinationAnswer(examineModel(pathToExamine(QByteArray::fromStdString(line)))));
    }
    return EXIT_SUCCESS;
}

} // namespace diorama
