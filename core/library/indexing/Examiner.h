// Has models parsed by `diorama-cli library examine`, in a child process that serves one file after another.
// So a parser that crashes or hangs marks one model as broken, and costs nothing else.
#pragma once

#include "core/base/Result.h"
#include "core/library/index/Entry.h"
#include "core/os/Environment.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTimer>

#include <functional>
#include <memory>

namespace diorama {

inline constexpr std::chrono::minutes maxExaminingTime{3};

/// The child's side. It greets with an empty line, then answers each line with one.
QByteArray examinationAnswer(const Findings& findings);
QString pathToExamine(const QByteArray& line);

class Examiner {
public:
    /// A failure is no fault of the model's: the child could not be started.
    using Answer = std::function<void(const Result<Findings>&)>;

    explicit Examiner(Answer answer, QString program = pathOfProgram("diorama-cli"));
    ~Examiner();

    /// One at a time. The answer comes from the event loop.
    void examine(const QString& path);
    /// Ends the child, and any work on a file.
    void dismiss();

private:
    void start();
    void send();
    void read();
    void recover(const QString& reason);
    void finish(const Result<Findings>& result);

    Answer m_answer;
    QString m_program;
    std::unique_ptr<QProcess> m_child;
    bool m_hasGreeted = false;
    /// Empty between files.
    QString m_path;
    int m_failures = 0;
    QTimer m_limit;
};

} // namespace diorama
