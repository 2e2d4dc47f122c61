// `diorama`: the editor, or with --screenshot one picture of a scene.
#include "core/base/Text.h"
#include "core/document/Preferences.h"
#include "core/evaluate/Evaluator.h"
#include "core/import/Conversion.h"
#include "core/language/Language.h"
#include "core/os/CommandLine.h"
#include "core/os/Environment.h"
#include "core/os/StopSignals.h"
#include "ui/assets/AssetCache.h"
#include "ui/commands/file/NewInstance.h"
#include "ui/commands/file/PictureFile.h"
#include "ui/commands/window/WindowCommands.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/Picture.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>
#include <QUrl>

namespace diorama {
namespace {

struct Request {
    std::optional<OpenedFile> file;
    /// In place of `file`, so that saving never writes over the model.
    std::optional<Scene> model;
    std::optional<RoomAddress> room;
    /// A link that was clicked somewhere. Anyone may have written it, so it is only offered.
    QString invitation;
    QString name;
    QString screenshot;
    bool watches = false;
};

template <typename Value>
Value orExit(const Result<Value>& result) {
    if (!result) {
        exitWithError(result.error());
    }
    return *result;
}

/// A desktop passes both files and links as URLs.
void readFileOrLink(const QString& argument, Request& request) {
    static const QRegularExpression linkShape("^(?:diorama:|(?=wss?://))(.*)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (const auto link = linkShape.match(argument); link.hasMatch()) {
        request.invitation = link.captured(1);
        return;
    }
    const QString path = argument.startsWith("file:/") ? QUrl(argument).toLocalFile() : argument;
    if (const QString suffix = suffixOf(path); suffix != u"diorama" && importSuffixes().contains(suffix)) {
        const ImportedFile model = orExit(importModel({path}));
        std::ranges::for_each(model.notices, printError);
        request.model = model.scene;
    } else {
        request.file = orExit(openFile(path));
    }
}

// With an application that needs no display, so that --help and errors work anywhere.
Request readRequest(int argc, char** argv) {
    QCoreApplication application(argc, argv);
    installTranslations(preferredLanguage(), &application);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("A 3D scene editor in which several people edit one scene at once."));
    parser.addPositionalArgument(
        "FILE", Text::tr("A scene, or a model for a new one. With a room, it is used only if that is empty."),
        "[FILE]");
    parser.addPositionalArgument(
        "LINK", Text::tr("In place of FILE: an invitation, to show in the Join dialog."), "[LINK]");
    parser.addOptions(
        {{"room", Text::tr("Enter a room: a name on this computer, or a link."), "ROOM"},
         {"name", Text::tr("Your name, as the others see it."), "NAME"},
         {"watch", Text::tr("Enter the room as a watcher, who cannot edit and is not waited for.")},
         {"screenshot", Text::tr("Draw the whole of FILE into a picture, and exit."), "OUT.png"}});
    parseCommandLine(parser, QCoreApplication::arguments());
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) {
        exitWithBadUsage(Text::tr("Give one file at most."));
    }
    Request request{.name = parser.value("name").simplified(), .screenshot = parser.value("screenshot")};
    const QString inherited = qEnvironmentVariable(roomVariable);
    // A file manager that the Library starts would pass it on, and open its files into this room.
    qunsetenv(roomVariable);
    if (parser.isSet("room") || !inherited.isEmpty()) {
        request.room = orExit(RoomAddress::parse(parser.isSet("room") ? parser.value("room") : inherited));
    }
    request.watches = parser.isSet("watch");
    if (request.watches && (!request.room || !files.isEmpty())) {
        exitWithBadUsage(Text::tr("--watch needs a --room, and takes no FILE."));
    }
    if (!files.isEmpty()) {
        readFileOrLink(files.first(), request);
    }
    if (parser.isSet("screenshot") &&
        ((!request.file && !request.model) || parser.isSet("room") || request.screenshot.isEmpty())) {
        exitWithBadUsage(
            Text::tr("--screenshot needs a FILE and a name for the picture, and takes no room."));
    }
    return request;
}

int takeScreenshot(const Request& request) {
    AssetCache assets;
    Evaluator evaluator;
    evaluator.readHeightsFrom(std::bind_front(&AssetCache::heightPicture, &assets));
    evaluator.follow(request.model ? *request.model : request.file->scene);
    const Result<> written =
        renderPicture(evaluator.shown(), {1280, 800}).and_then([&](const QImage& picture) {
            return writePicture(request.screenshot, picture);
        });
    if (!written) {
        printError(written.error());
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

Destination destinationOf(const Request& request) {
    if (request.file) {
        addRecentFile(request.file->path);
        return Destination::of(*request.file, request.room);
    }
    if (request.model) {
        Destination destination{.seed = Model::startingFrom(*request.model)};
        destination.room = request.room.value_or(destination.room);
        return destination;
    }
    return request.room ? Destination{.room = *request.room, .watches = request.watches} : Destination();
}

int runEditor(const Request& request) {
    applyTheme(preferredTheme());
    QApplication::setWindowIcon(QIcon(":/icons/diorama.svg"));
    const StopSignals stopSignals;
    MainWindow window(destinationOf(request), request.name.isEmpty() ? personName() : request.name);
    QObject::connect(&stopSignals, &StopSignals::stopRequested, &window, [&window] {
        window.closeUnasked();
        // Also out of any dialog that waits for an answer.
        QApplication::exit();
    });
    window.show();
    if (!request.invitation.isEmpty()) {
        window.offerToJoin(request.invitation);
    } else if (!request.file && !request.model && !request.room) {
        window.showStartScreen();
    }
    return QApplication::exec();
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) {
    using namespace diorama;
    QCoreApplication::setApplicationName("diorama");
    QCoreApplication::setApplicationVersion(DIORAMA_VERSION);
    const Request request = readRequest(argc, argv);
    if (!hasDisplay()) {
        printError(Text::tr("There is no display to draw on. Without a screen, run it under xvfb-run."));
        return EXIT_FAILURE;
    }
    prepareOpenGl();
    QCoreApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
    // Qt would take --name for an option of its own.
    int programOnly = 1;
    QApplication application(programOnly, argv);
    installTranslations(preferredLanguage(), &application);
    return request.screenshot.isEmpty() ? runEditor(request) : takeScreenshot(request);
}
