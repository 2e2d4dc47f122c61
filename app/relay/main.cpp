// diorama-relay: a RelayServer, its flags and its log.
#include "core/base/Text.h"
#include "core/language/Language.h"
#include "core/net/RelayServer.h"
#include "core/net/RoomAddress.h"
#include "core/os/CommandLine.h"
#include "core/os/StandardStreams.h"
#include "core/os/StopSignals.h"

#include <QCommandLineParser>
#include <QLoggingCategory>

#include <limits>

namespace diorama {
namespace {

struct RelayOptions {
    QHostAddress address;
    quint16 port = 0;
    QString certificate;
    QString key;
    RelayLimits limits;
};

int numberOption(const QCommandLineParser& parser, const QString& name, int least, int most) {
    bool isNumber = false;
    const int number = parser.value(name).toInt(&isNumber);
    if (!isNumber || number < least || number > most) {
        exitWithBadUsage(Text::tr("--%1 needs a number from %2 to %3.").arg(name).arg(least).arg(most));
    }
    return number;
}

RelayOptions readRelayOptions() {
    RelayOptions options;
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Passes messages between the members of Diorama rooms. It reads none and stores nothing."));
    const auto add = [&](const QString& name, const QString& what, const QString& help,
                         const QString& usual) {
        parser.addOption({name, help.arg(usual), what, usual});
    };
    add("port", "N", Text::tr("The port; 0 takes any free one. Default: %1."),
        QString::number(defaultRelayPort));
    add("listen", "ADDRESS", Text::tr("0.0.0.0 or :: lets other machines in. Default: %1."), "127.0.0.1");
    parser.addOption({"cert", Text::tr("Serve wss:// with this PEM certificate chain."), "FILE"});
    parser.addOption({"key", Text::tr("The certificate's PEM private key."), "FILE"});
    add("max-sockets", "N", Text::tr("Sockets in all rooms together. Default: %1."),
        QString::number(options.limits.sockets));
    add("max-room-sockets", "N", Text::tr("Sockets in one room. Default: %1."),
        QString::number(options.limits.socketsPerRoom));
    add("max-buffered", "MIB", Text::tr("Memory for messages on their way. Default: %1."),
        QString::number(options.limits.bufferedBytes / mebibyte));
    parseCommandLine(parser, QCoreApplication::arguments());

    if (!parser.positionalArguments().isEmpty()) {
        exitWithBadUsage(Text::tr("Unexpected argument \"%1\".").arg(parser.positionalArguments().first()));
    }
    if (!options.address.setAddress(parser.value("listen"))) {
        exitWithBadUsage(Text::tr("--listen needs an IP address, such as 0.0.0.0."));
    }
    options.certificate = parser.value("cert");
    options.key = parser.value("key");
    if (parser.isSet("cert") != parser.isSet("key") ||
        (parser.isSet("cert") && (options.certificate.isEmpty() || options.key.isEmpty()))) {
        exitWithBadUsage(Text::tr("--cert and --key go together, and each needs a file."));
    }
    constexpr int million = 1'000'000;
    options.port = static_cast<quint16>(numberOption(parser, "port", 0, std::numeric_limits<quint16>::max()));
    options.limits.sockets = numberOption(parser, "max-sockets", 1, million);
    options.limits.socketsPerRoom = numberOption(parser, "max-room-sockets", 1, million);
    options.limits.bufferedBytes = numberOption(parser, "max-buffered", 1, million) * mebibyte;
    return options;
}

int runRelay() {
    const RelayOptions options = readRelayOptions();
    qSetMessagePattern("%{time yyyy-MM-ddTHH:mm:ss.zzz} %{message}");
    QLoggingCategory::setFilterRules("diorama.relay.info=true");

    const StopSignals stopSignals;
    QObject::connect(&stopSignals, &StopSignals::stopRequested, &QCoreApplication::quit);
    RelayServer relay(options.limits);
    const bool isSecure = !options.certificate.isEmpty();
    if (const auto secured = isSecure ? relay.useCertificate(options.certificate, options.key) : Result<>();
        !secured) {
        printError(secured.error());
        return badUsageExitCode;
    }
    const auto port = relay.listen(options.address, options.port);
    if (!port) {
        printError(port.error());
        return EXIT_FAILURE;
    }

    // For scripts, so it is not translated.
    QUrl url;
    url.setScheme(isSecure ? "wss" : "ws");
    url.setHost(options.address.toString());
    url.setPort(*port);
    writeStandardOutput("listening on " + url.toString().toUtf8() + '\n');
    return QCoreApplication::exec();
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) {
    // GLib's event loop searches a list of all sockets for each one that is written to.
    qputenv("QT_NO_GLIB", "1");
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("diorama-relay");
    QCoreApplication::setApplicationVersion(DIORAMA_VERSION);
    diorama::installTranslations(diorama::preferredLanguage(), &application);
    return diorama::runRelay();
}
