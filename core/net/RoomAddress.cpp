#include "core/net/RoomAddress.h"

#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/net/PastedLink.h"
#include "core/os/Paths.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace diorama {
namespace {

constexpr qsizetype maxLinkLength = 2000;
constexpr QStringView untitledPrefix = u"untitled:";
constexpr QStringView filePrefix = u"file:";

// Some systems type an accent as a character of its own. Both spellings must name one room.
QString composed(const QString& text) {
    return text.normalized(QString::NormalizationForm_C);
}

bool isMadeWith(QStringView prefix, QStringView name) {
    return name.startsWith(prefix) && bitsFromHex(name.sliced(prefix.size()));
}

bool hasControlCharacters(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.category() == QChar::Other_Control; });
}

// A mistyped link must not quietly become an empty room on this machine.
bool isMeantAsLink(const QString& text) {
    static const QRegularExpression shapes(R"(://|^wss?(:|/)|^(\S+:\d+|[\w-]+(\.[\w-]+)+)/)",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.contains(shapes);
}

Result<> checkName(const QString& name) {
    if (name.size() > maxRoomNameLength) {
        return failure(Text::tr("A room's name can have at most %1 characters.").arg(maxRoomNameLength));
    }
    if (hasControlCharacters(name)) {
        return failure(Text::tr("A room's name cannot hold line breaks, tabs or other control characters."));
    }
    return {};
}

/// Too short to tell anything of the first secret, from which it is worked out.
QString markOf(const QString& secret) {
    static const QRegularExpression marked("-r[0-9a-f]{8}$");
    const QString mark = marked.match(secret).captured();
    const QByteArray hash = QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256);
    return mark.isEmpty() ? "-r" + QString::fromLatin1(hash.left(4).toHex()) : mark;
}

bool beginsAsLink(const QString& text) {
    return text.startsWith("ws://", Qt::CaseInsensitive) || text.startsWith("wss://", Qt::CaseInsensitive);
}

// Errors never repeat the text, which may hold a secret.
Result<QUrl> parseLink(const QString& text) {
    const QString example = "ws://192.168.1.20:4325/studio";
    if (!beginsAsLink(text)) {
        return failure(Text::tr("A link begins with ws:// or wss://, as in %1").arg(example));
    }
    QUrl link(text);
    if (!link.isValid() || link.host().isEmpty() || link.port() == 0 || text.size() > maxLinkLength) {
        return failure(Text::tr("The link's host or port is not valid. A link looks like %1").arg(example));
    }
    if (!link.userInfo().isEmpty() || link.hasQuery()) {
        return failure(Text::tr("A link cannot hold a user name or a question mark."));
    }
    if (link.hasFragment() && link.fragment().isEmpty()) {
        return failure(Text::tr("The secret after # is missing from the link."));
    }
    const QStringList parts = composed(link.path()).split(u'/', Qt::SkipEmptyParts);
    if (parts.isEmpty()) {
        return failure(Text::tr("The link names no room. A link looks like %1").arg(example));
    }
    link.setPath(u'/' + parts.join(u'/'), QUrl::DecodedMode);
    if (link.hasFragment()) {
        link.setFragment(composed(link.fragment(QUrl::FullyDecoded)), QUrl::DecodedMode);
    }
    if (link.scheme() == "ws") {
        link.setPort(link.port(defaultRelayPort));
    } else if (link.port() == 443) {
        link.setPort(-1);
    }
    return link;
}

} // namespace

Result<RoomAddress> RoomAddress::parse(const QString& text) {
    const QString typed = composed(text.trimmed());
    if (typed.isEmpty()) {
        return failure(diorama::Text::tr("Give a room's name or a link."));
    }
    RoomAddress room;
    room.m_name = typed;
    if (isMeantAsLink(typed)) {
        const auto link = parseLink(beginsAsLink(typed) ? typed : linkIn(typed));
        if (!link) {
            return failure(link.error());
        }
        room.m_link = *link;
        room.m_name = link->path().section(u'/', -1);
    }
    return checkName(room.isLink() ? room.m_link.path().mid(1) : typed).map([&] { return room; });
}

RoomAddress RoomAddress::untitled() {
    RoomAddress room;
    room.m_name = untitledPrefix.toString() + hexOf(randomBits());
    return room;
}

RoomAddress RoomAddress::forFile(const QString& path) {
    // A file that is about to be saved gets the room that it will have afterwards.
    RoomAddress room;
    room.m_name = filePrefix.toString() + toHex(digestOf(comparablePath(path).toUtf8()));
    return room;
}

bool RoomAddress::isPrivate() const {
    return isForFile() || (!isLink() && isMadeWith(untitledPrefix, m_name));
}

bool RoomAddress::isForFile() const {
    return !isLink() && isMadeWith(filePrefix, m_name);
}

QString RoomAddress::name() const {
    return m_name;
}

QString RoomAddress::toString() const {
    // Chat programs end a link at its first space.
    return isLink() ? fitForPasting(m_link.toString(QUrl::EncodeSpaces)) : m_name;
}

QString RoomAddress::toDisplayString() const {
    return isLink() ? relayUrl().toString() : m_name;
}

QString RoomAddress::storageName() const {
    // Users' journals are filed under this spelling, so it must stay as it is.
    const QString spelling = isLink() ? m_link.toString(QUrl::EncodeSpaces) : m_name;
    return QCryptographicHash::hash(spelling.toUtf8(), QCryptographicHash::Sha256).left(12).toHex();
}

bool RoomAddress::isSameRoomAs(const RoomAddress& other) const {
    return secret().isEmpty() ? *this == other
                              : !other.secret().isEmpty() && markOf(secret()) == markOf(other.secret()) &&
                                    m_link.path() == other.m_link.path();
}

QString RoomAddress::nextSecret(const QString& words) const {
    return words + markOf(secret());
}

Result<RoomAddress> RoomAddress::withSecret(const QString& secret) const {
    QUrl link = m_link;
    link.setFragment(secret, QUrl::DecodedMode);
    return parse(link.toString(QUrl::FullyEncoded));
}

RoomAddress RoomAddress::movedTo(const QUrl& relay) const {
    RoomAddress moved = *this;
    moved.m_link.setHost(relay.host());
    moved.m_link.setPort(relay.port());
    return moved;
}

} // namespace diorama
