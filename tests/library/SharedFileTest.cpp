#include "core/library/SharedFile.h"
#include "tests/library/Collection.h"

namespace diorama::test {
namespace {

TEST_CASE("a change to a shared file is kept when another writer had read the file before it") {
    const Folder folder;
    const QString path = folder.path("list");
    constexpr qint64 maxBytes = 100;
    const auto adding = [](const char* word) {
        return [word](const QByteArray& bytes) -> Result<QByteArray> { return QByteArray(bytes + word); };
    };
    bool isFirstTry = true;

    CHECK(changeSharedFile(path, maxBytes, [&](const QByteArray& bytes) {
        if (std::exchange(isFirstTry, false)) {
            CHECK(changeSharedFile(path, maxBytes, adding("quick ")));
        }
        return adding("slow")(bytes);
    }));

    CHECK(readSharedFile(path, maxBytes).value() == "quick slow");
    CHECK(QDir(folder.path(".")).entryList(QDir::Files | QDir::Hidden) == QStringList{"list"});
}

} // namespace
} // namespace diorama::test
