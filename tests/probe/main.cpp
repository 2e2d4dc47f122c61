// Discovery and admission without a window, for tests/trials/nearby.py. It prints what happens as lines of
// JSON.
//
//     nearby-probe host TITLE LINK    lists a room, and admits whoever is called Ben
//     nearby-probe browse             prints the rooms at each change
//     nearby-probe ask TITLE          asks to come into that room as Ben
#include "core/nearby/ListedRoom.h"
#include "core/nearby/RoomBrowser.h"
#include "core/nearby/admission/AdmissionRequest.h"
#include "core/os/StopSignals.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <iostream>

namespace diorama {
namespace {

void print(const QJsonObject& line) {
    std::cout << QJsonDocument(line).toJson(QJsonDocument::Compact).constData() << std::endl;
}

int host(const QString& title, const QString& link) {
    ListedRoom room(
        {.title = title, .hostName = "Ada", .port = quint16(QUrl(link).port()), .tag = "\x01\xab"});
    AdmissionServer& door = room.admission();
    const auto answer = [&] {
        for (const WaitingGuest& guest : door.waiting()) {
            print({{"guest", guest.name}, {"code", guest.code}, {"id", qint64(guest.id)}});
            if (guest.name == u"Ben") {
                door.admit(guest.id, link);
            }
        }
    };
    QObject::connect(&door, &AdmissionServer::waitingChanged, &door, answer, Qt::QueuedConnection);
    return QCoreApplication::exec();
}

QJsonObject describe(const NearbyRoom& room) {
    QJsonArray addresses;
    for (const QHostAddress& address : room.addresses) {
        addresses.append(address.toString());
    }
    const Announcement& said = room.announcement;
    return {{"title", said.title},
            {"host", said.hostName},
            {"port", said.port},
            {"ask", said.admissionPort},
            {"tag", QString(said.tag.toHex())},
            {"addresses", addresses}};
}

int browse() {
    const RoomBrowser browser;
    const auto report = [&] {
        QJsonArray rooms;
        for (const NearbyRoom& room : browser.rooms()) {
            rooms.append(describe(room));
        }
        const QStringList states{"no network", "blocked", "silent", "searching", "working"};
        print({{"state", states[int(browser.state())]}, {"rooms", rooms}});
    };
    QObject::connect(&browser, &RoomBrowser::changed, report);
    report();
    return QCoreApplication::exec();
}

int ask(const QString& title) {
    const RoomBrowser browser;
    std::optional<AdmissionRequest> request;
    QObject::connect(&browser, &RoomBrowser::changed, [&] {
        for (const NearbyRoom& room : browser.rooms()) {
            if (request || room.announcement.title != title) {
                continue;
            }
            request.emplace(room, "Ben");
            for (const auto& step : {std::pair("code", &AdmissionRequest::codeKnown),
                                     std::pair("link", &AdmissionRequest::admitted),
                                     std::pair("failure", &AdmissionRequest::failed)}) {
                QObject::connect(&*request, step.second, [key = step.first](const QString& text) {
                    print({{key, text}});
                });
            }
        }
    });
    return QCoreApplication::exec();
}

} // namespace
} // namespace diorama

int main(int argc, char** argv) {
    using namespace diorama;
    const QCoreApplication application(argc, argv);
    if (!qEnvironmentVariableIsSet("DIORAMA_PRIVATE_WORLD")) {
        std::cerr << "This is for ./dev test-nearby, which gives it networks of its own.\n";
        return EXIT_FAILURE;
    }
    const StopSignals stopSignals;
    QObject::connect(&stopSignals, &StopSignals::stopRequested, &QCoreApplication::quit);
    const QStringList words = QCoreApplication::arguments();
    if (words.value(1) == u"host") {
        return host(words.value(2), words.value(3));
    }
    return words.value(1) == u"ask" ? ask(words.value(2)) : browse();
}
