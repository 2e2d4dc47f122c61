#include "app/cli/library/Examining.h"

#include "app/cli/InputFile.h"
#include "core/formats/ReferencedFiles.h"
#include "core/formats/Summary.h"
#include "core/formats/thumbnail/Thumbnail.h"
#include "core/library/indexing/Examiner.h"
#include "core/os/CrashMessage.h"
#include "core/os/Priority.h"

#include <iostream>

namespace diorama {
namespace {

Findings examineModel(const QString& path) {
    ReferencedFileLog log;
    // As an import first offers it.
    Result<Package> package = readPackage(path, {.space = {.isZUp = usualSpaceOf(path).isZUp}});
    if (package && usualSpaceOf(u'.' + package->formatInZip).isZUp) {
        package = readPackage(path, {.space = {.isZUp = true}});
    }
    Findings findings{.referencedFiles = log.fingerprints()};
    if (!package) {
        findings.error = package.error();
        // The entry has the file's name beside it.
        if (const QString name = QFileInfo(path).fileName() + ": "; findings.error.startsWith(name)) {
            findings.error.remove(0, name.size());
        }
        return findings;
    }
    const Summary summary = summarize(*package);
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
