#include "core/os/FileAccess.h"

#include "core/os/windows/Win32.h"

#include <sddl.h>

namespace diorama {
namespace {

/// Empty if it cannot be read, as on a FAT disk, which has no access lists.
QByteArray securityOf(HANDLE file) {
    DWORD size = 0;
    ::GetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    QByteArray security(qsizetype(size), '\0');
    const bool isRead =
        size > 0 && ::GetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, security.data(), size, &size);
    return isRead ? security : QByteArray();
}

/// The entries of its access list, as text that can be compared.
QString accessEntriesOf(HANDLE file) {
    QByteArray security = securityOf(file);
    wchar_t* spelled = nullptr;
    if (security.isEmpty() ||
        !::ConvertSecurityDescriptorToStringSecurityDescriptorW(
            security.data(), SDDL_REVISION_1, DACL_SECURITY_INFORMATION, &spelled, nullptr)) {
        return {};
    }
    const QString text = QString::fromWCharArray(spelled);
    ::LocalFree(spelled);
    return text.section(u'(', 1);
}

} // namespace

// The list alone decides who may use a file, so its owner is left to be whoever saves it.
bool copyAccess(const QString& model, int descriptor) {
    const Handle original = openShared(model, READ_CONTROL);
    if (!original) {
        return meansMissing(::GetLastError());
    }
    const QString wanted = accessEntriesOf(original.get());
    if (accessEntriesOf(handleOf(descriptor)) == wanted) {
        return true;
    }
    const Handle file = ownHandle(
        ::ReOpenFile(handleOf(descriptor), READ_CONTROL | WRITE_DAC, FILE_SHARE_READ | FILE_SHARE_WRITE, 0));
    QByteArray security = securityOf(original.get());
    return file && !security.isEmpty() &&
           ::SetKernelObjectSecurity(file.get(), DACL_SECURITY_INFORMATION, security.data()) &&
           accessEntriesOf(file.get()) == wanted;
}

// A new file or folder inherits the access list of the folder that it is made in.
void shareLike(const QString& /*model*/, const QString& /*path*/) {}

} // namespace diorama
