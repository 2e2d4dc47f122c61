// Fuzzes the target that DIORAMA_TARGET names, after putting its seeds in DIORAMA_CORPUS. With none, it lists
// them.
#include "core/os/Files.h"
#include "tests/fuzz/Targets.h"

#include <QDir>

#include <cstdio>

namespace {

bool (*chosenRun)(const QByteArray&) = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    for (const auto& [name, seeds, run] : diorama::test::fuzzTargets()) {
        if (qgetenv("DIORAMA_TARGET") == name) {
            const QDir corpus(qEnvironmentVariable("DIORAMA_CORPUS", "corpus"));
            corpus.mkpath(".");
            int number = 0;
            for (const QByteArray& seed : seeds()) {
                diorama::replaceFile(corpus.filePath(QString::number(++number)), seed)
                    .or_else([](const QString& reason) { qFatal("%s", qPrintable(reason)); });
            }
            chosenRun = run;
            return 0;
        }
    }
    for (const auto& target : diorama::test::fuzzTargets()) {
        std::puts(target.name);
    }
    std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    // Not copied, so that reading one byte too many is noticed.
    chosenRun(QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), qsizetype(size)));
    return 0;
}
