#include "core/os/Files.h"
#include "core/store/SceneFile.h"
#include "tests/support/Catch.h"
#include "tests/support/FullDisk.h"
#include "tests/support/SampleModels.h"
#include "tests/support/Scenes.h"

#include <grp.h>
#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

namespace diorama::test {
namespace {

constexpr uid_t adaUser = 60001;
constexpr uid_t benUser = 60002;
constexpr gid_t teamGroup = 60003;

/// While it lives, this thread uses files as a member of the team whose own group is another. It needs root.
class TeamMember {
public:
    explicit TeamMember(uid_t user) : m_groups(size_t(::getgroups(0, nullptr))) {
        std::ignore = ::getgroups(int(m_groups.size()), m_groups.data());
        std::ignore = ::setgroups(1, &teamGroup);
        ::setfsgid(user);
        ::setfsuid(user);
    }

    ~TeamMember() {
        ::setfsuid(::geteuid());
        ::setfsgid(::getegid());
        std::ignore = ::setgroups(m_groups.size(), m_groups.data());
    }

    Q_DISABLE_COPY_MOVE(TeamMember)

private:
    std::vector<gid_t> m_groups;
};

/// `60001:60003 660`
QString accessOf(const QString& path) {
    struct stat status {};
    REQUIRE(::stat(qPrintable(path), &status) == 0);
    return QString("%1:%2 %3").arg(status.st_uid).arg(status.st_gid).arg(status.st_mode & ALLPERMS, 0, 8);
}

/// Ada's scene, in a folder that she shares with the team.
struct TeamFolder {
    /// False unless the tests run as root.
    bool setUp() const {
        REQUIRE(writeSceneFile(file, sceneOf({box(1, "Crate"), box(2, "Barrel")})));
        if (::chown(qPrintable(file), adaUser, teamGroup) != 0) {
            WARN("skipped, since only root can act as several users");
            return false;
        }
        REQUIRE(::chmod(qPrintable(file), 0660) == 0);
        REQUIRE(::chown(qPrintable(folder.path(".")), adaUser, teamGroup) == 0);
        REQUIRE(::chmod(qPrintable(folder.path(".")), 0771) == 0);
        return true;
    }

    Folder folder;
    QString file = folder.path("town.diorama");
};

} // namespace

TEST_CASE_METHOD(TeamFolder, "a save keeps the file's owner, group and mode, whoever makes it") {
    if (!setUp()) {
        return;
    }
    const uid_t user = GENERATE(uid_t{0}, adaUser, benUser);

    const Result<> written = (TeamMember(user), writeSceneFile(file, sceneOf({box(1, "Well")})));

    REQUIRE(written);
    CHECK(accessOf(file) == "60001:60003 660");
    CHECK(outline(readSceneAlone(file).value()) == "Well");
    CHECK(folder.list(".") == QStringList{"town.diorama"});
}

TEST_CASE_METHOD(TeamFolder, "the team can read and delete the assets that one of them has saved") {
    if (!setUp()) {
        return;
    }
    const Blobs store(folder.path("store"));
    const Scene painted = sceneOf({box(1, "Crate").with(Field::Texture, store.put(redPng()).value())});

    REQUIRE((TeamMember(benUser), writeSceneFile(file, painted, store)));
    CHECK(accessOf(folder.path("town.assets")) == "60002:60003 770");

    const TeamMember ada(adaUser);
    CHECK(Blobs::beside(file).read(AssetName::of(redPng())));
    REQUIRE(writeSceneFile(file, {}, store));
    CHECK_FALSE(QFileInfo::exists(folder.path("town.assets")));
}

TEST_CASE_METHOD(TeamFolder, "a colleague's save to a full disk leaves the file whole and nothing else") {
    if (!setUp()) {
        return;
    }
    const TeamMember ben(benUser);

    const Result<> written = (FullDisk(100), writeSceneFile(file, sceneOf({box(1, "Well")})));

    CHECK_FALSE(written);
    CHECK(outline(readSceneAlone(file).value()) == "Crate Barrel");
    CHECK(folder.list(".") == QStringList{"town.diorama"});
}

} // namespace diorama::test
