#include "core/os/windows/Win32.h"

#include <QDir>

#include <aclapi.h>
#include <io.h>
#include <sddl.h>

namespace diorama {
namespace {

PSID ownSid() {
    static struct {
        TOKEN_USER token;
        BYTE sid[SECURITY_MAX_SID_SIZE];
    } user;
    static const bool isKnown = [] {
        HANDLE opened = nullptr;
        ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
        DWORD size = 0;
        return ::GetTokenInformation(ownHandle(opened).get(), TokenUser, &user, sizeof user, &size) != 0;
    }();
    return isKnown ? user.token.User.Sid : nullptr;
}

PSECURITY_DESCRIPTOR describeOwnUserOnly() {
    wchar_t* sid = nullptr;
    if (!ownSid() || !::ConvertSidToStringSidW(ownSid(), &sid)) {
        return nullptr;
    }
    // The owner is named, since an administrator's objects would belong to their group. The list inherits
    // nothing (P), and passes on (OICI) full access (FA) for the user and for Windows itself (SY).
    const QString rules =
        QString("O:%1D:P(A;OICI;FA;;;%1)(A;OICI;FA;;;SY)").arg(QString::fromWCharArray(sid));
    ::LocalFree(sid);
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ::ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.toStdWString().c_str(), SDDL_REVISION_1,
                                                           &descriptor, nullptr);
    return descriptor;
}

} // namespace

Handle ownHandle(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

HANDLE handleOf(int descriptor) {
    return descriptor < 0 ? INVALID_HANDLE_VALUE : reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

std::wstring nativePath(const QString& path) {
    if (path.isEmpty()) {
        return {};
    }
    const QString full = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool isShare = full.startsWith(uR"(\\)");
    return (isShare ? R"(\\?\UNC)" + full.sliced(1) : R"(\\?\)" + full).toStdWString();
}

Handle openShared(const QString& path, DWORD access, DWORD creation, DWORD flags) {
    constexpr DWORD everyUse = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    // The flag for backups is also the one that lets a folder be opened.
    const DWORD folders = creation == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    return ownHandle(::CreateFileW(nativePath(path).c_str(), access, everyUse, nullptr, creation,
                                   flags | folders, nullptr));
}

QString errorText(DWORD error) {
    return qt_error_string(int(error));
}

bool meansMissing(DWORD error) {
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
}

SECURITY_ATTRIBUTES* ownUserOnly() {
    static SECURITY_ATTRIBUTES attributes{sizeof attributes, describeOwnUserOnly(), FALSE};
    return attributes.lpSecurityDescriptor ? &attributes : nullptr;
}

bool belongsToThisUser(HANDLE object) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    const bool belongs = ::GetSecurityInfo(object, SE_KERNEL_OBJECT, OWNER_SECURITY_INFORMATION, &owner,
                                           nullptr, nullptr, nullptr, &descriptor) == ERROR_SUCCESS &&
                         owner && ownSid() && ::EqualSid(owner, ownSid());
    ::LocalFree(descriptor);
    return belongs;
}

} // namespace diorama
