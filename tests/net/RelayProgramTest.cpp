// diorama-relay, as whoever runs a server meets it.
#include "tests/net/Member.h"
#include "tests/support/Programs.h"

#include <QScopeGuard>
#include <QSslConfiguration>
#include <QTemporaryDir>
#include <QUrl>

using namespace diorama;
using namespace diorama::test;

namespace {

struct Certificate {
    explicit Certificate(const QString& host) {
        QProcess openssl;
        openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                  "-nodes", "-days", "1", "-subj", "/CN=relay", "-addext",
                                  "subjectAltName=IP:" + host, "-out", chain, "-keyout", key});
        REQUIRE((openssl.waitForFinished() && openssl.exitCode() == 0));
    }

    [[nodiscard]] auto trust() const {
        const QSslConfiguration before = QSslConfiguration::defaultConfiguration();
        QSslConfiguration trusting = before;
        trusting.setCaCertificates(QSslCertificate::fromPath(chain));
        QSslConfiguration::setDefaultConfiguration(trusting);
        return qScopeGuard([before] { QSslConfiguration::setDefaultConfiguration(before); });
    }

    QStringList arguments() const { return {"--port", "0", "--cert", chain, "--key", key}; }

    QTemporaryDir folder;
    QString chain = folder.filePath("chain.pem");
    QString key = folder.filePath("key.pem");
};

} // namespace

TEST_CASE("the relay tells its port, health and figures, logs who came, and stops cleanly") {
    RelayProgram relay({"--port", "0"});
    const QUrl url = relay.url();
    CHECK(url.host() == "127.0.0.1");
    const auto port = static_cast<quint16>(url.port());
    const Member ada(linkTo(port));
    Member ben(linkTo(port));
    REQUIRE((ada.comesUp() && ben.comesUp()));
    ben.channel->send("hello");
    ben.channel.reset();
    REQUIRE(ada.seesGo(ben.id));

    CHECK(httpGet(port, "/healthz").startsWith("HTTP/1.1 200"));
    CHECK(httpGet(port, "/studio").contains("Join Room"));
    const QByteArray metrics = httpGet(port, "/metrics");
    CHECK(metrics.contains("\ndiorama_relay_sockets 1\n"));
    CHECK(metrics.contains("\ndiorama_relay_message_bytes_total 5\n"));

    CHECK(relay.stop() == 0);
    REQUIRE(ada.goesDown());
    CHECK(ada.downs.first().contains("was stopped"));
    const QByteArray log = relay.errors();
    CAPTURE(log);
    CHECK(log.count(" joined client=127.0.0.1:") == 2);
    CHECK(log.count("room=/studio reason=closed") == 1);
}

TEST_CASE("the relay refuses bad flags by name") {
    const auto [flags, words] = GENERATE(table<QString, QByteArray>({
        {"--port 70000", "--port"},
        {"--port", "--port"},
        {"--listen everywhere", "--listen"},
        {"--colour", "colour"},
        {"4325", "4325"},
        {"--cert a.pem", "--key"},
        {"--cert missing.pem --key missing.pem", "missing.pem"},
        {"--cert /dev/null --key /dev/null", "no certificate"},
    }));
    RelayProgram relay(QProcess::splitCommand(flags));
    CHECK(relay.result() == 2);
    CHECK(relay.errors().contains(words));
    CHECK(relay.readAllStandardOutput().isEmpty());
}

TEST_CASE("the relay answers --help and --version") {
    RelayProgram relay({GENERATE("--help", "--version")});
    CHECK(relay.result() == 0);
    CHECK(relay.readAllStandardOutput().contains("diorama-relay"));
}

TEST_CASE("a room works over TLS, to the last message of one who leaves", "[posix]") {
    const Certificate certificate("127.0.0.1");
    const auto trust = certificate.trust();
    RelayProgram relay(certificate.arguments());
    const QUrl url = relay.url();
    REQUIRE(url.scheme() == "wss");
    const Member ada(url.toString() + "/studio");
    Member ben(url.toString() + "/studio");
    REQUIRE((ada.comesUp() && ben.comesUp()));

    const QByteArray large(4 * mebibyte, 'x');
    ada.channel->send(large);
    CHECK(ben.hears(large));
    ben.channel->send("bye");
    ben.channel.reset();
    REQUIRE(ada.seesGo(ben.id));
    CHECK(ada.messages == QByteArrayList{"bye"});

    const Member plain(linkTo(static_cast<quint16>(url.port())));
    REQUIRE(plain.goesDown());
    CHECK(plain.downs.first().contains("ws:// or wss://"));
}

TEST_CASE("a certificate that is not trusted, or is another host's, is refused", "[posix]") {
    const bool isTrusted = GENERATE(false, true);
    const Certificate certificate(isTrusted ? "127.0.0.2" : "127.0.0.1");
    const Certificate unrelated("127.0.0.1");
    const auto trust = (isTrusted ? certificate : unrelated).trust();
    RelayProgram relay(certificate.arguments());

    const Member ada(relay.url().toString() + "/studio");
    REQUIRE(ada.goesDown());
    CAPTURE(ada.downs.first());
    CHECK(ada.downs.first().contains("secure connection"));
    CHECK(ada.ups == 0);
}
