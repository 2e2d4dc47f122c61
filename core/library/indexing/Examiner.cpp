#include "core/library/indexing/Examiner.h"

#include "core/base/Json.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"

namespace diorama {
namespace {

Findings findingsFrom(const QByteArray& line) {
    Findings findings;
    const auto error = readJson(line, [&](const Json& root) {
        const Json size = root["size"];
        findings = {root["triangles"].toCount(),
                    {size.at(0).toNumber(), size.at(1).toNumber(), size.at(2).toNumber()},
                    QByteArray::fromBase64(root["thumbnail"].toString().toLatin1()),
                    root["error"].toString()};
        findings.formatInZip = root["formatInZip"].toString();
        const Json referencedFiles = root["companions"];
        for (qsizetype index = 0; index < referencedFiles.size(); ++index) {
            const Json referenced = referencedFiles.at(index);
            findings.referencedFiles.insert(referenced["path"].toString(),
                                            referenced["stamp"].toId<quint64>());
        }
    });
    return error ? Findings{.error = error->reason} : findings;
}

} // namespace

QByteArray examinationAnswer(const Findings& findings) {
    JsonWriter out;
    out.beginObject().name("triangles").count(findings.triangles);
    out.name("size").list(findings.size, [&](double length) { out.number(length); });
    out.name("thumbnail").utf8(findings.thumbnail.toBase64()).name("error").text(findings.error);
    out.name("formatInZip").text(findings.formatInZip);
    out.name("companions").list(findings.referencedFiles.keys(), [&](const QString& path) {
        out.beginObject()
            .name("path")
            .text(path)
            .name("stamp")
            .id(findings.referencedFiles[path])
            .endObject();
    });
    return out.endObject().bytes();
}

QString pathToExamine(const QByteArray& line) {
    return QString::fromUtf8(QByteArray::fromPercentEncoding(line));
}

Examiner::Examiner(Answer answer, QString program)
    : m_answer(std::move(answer)), m_program(std::move(program)) {
    m_limit.setSingleShot(true);
    m_limit.callOnTimeout([this] { recover(Text::tr("it took too long to read, and may be damaged")); });
}

Examiner::~Examiner() {
    dismiss();
}

void Examiner::examine(const QString& path) {
    m_path = path;
    m_failures = 0;
    send();
}

void Examiner::dismiss() {
    m_limit.stop();
    m_path.clear();
    if (m_child) {
        m_child->disconnect();
        m_child->kill();
        m_child->waitForFinished();
        // This may be inside one of its signals.
        QProcess* child = m_child.release();
        child->setParent(&m_limit);
        child->deleteLater();
    }
}

void Examiner::start() {
    m_hasGreeted = false;
    m_child = std::make_unique<QProcess>();
    QProcess* child = m_child.get();
    child->setStandardErrorFile(QProcess::nullDevice());
    QObject::connect(child, &QProcess::readyReadStandardOutput, child, [this] { read(); });
    const auto ended = [this, child] {
        if (child == m_child.get() && child->state() == QProcess::NotRunning) {
            recover(Text::tr("its parser crashed, or ran out of memory"));
        }
    };
    QObject::connect(child, &QProcess::stateChanged, child, ended, Qt::QueuedConnection);
    QObject::connect(child, &QProcess::errorOccurred, child, ended, Qt::QueuedConnection);
    child->start(m_program, {"library", "examine"});
}

void Examiner::send() {
    if (!m_child) {
        start();
    }
    if (m_child->isOpen()) {
        m_child->write(m_path.toUtf8().toPercentEncoding("/") + '\n');
    }
    m_limit.start(maxExaminingTime);
}

void Examiner::read() {
    while (m_child && m_child->canReadLine()) {
        const QByteArray line = m_child->readLine();
        if (std::exchange(m_hasGreeted, true) && line.startsWith('{') && !m_path.isEmpty()) {
            finish(findingsFrom(line));
        }
    }
}

void Examiner::recover(const QString& reason) {
    const QString path = m_path;
    const QString cannotStart =
        Text::tr("Cannot start %1: %2").arg(m_child->program(), m_child->errorString());
    dismiss();
    if (path.isEmpty()) {
        return;
    }
    // Once more in a fresh process, since an earlier model or a signal may be to blame.
    if (++m_failures < 2) {
        m_path = path;
        send();
    } else {
        finish(m_hasGreeted ? Result<Findings>(Findings{.error = reason}) : failure(cannotStart));
    }
}

void Examiner::finish(const Result<Findings>& result) {
    m_limit.stop();
    m_path.clear();
    m_answer(result);
}

} // namespace diorama
