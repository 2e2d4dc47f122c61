// Diorama's programs as child processes, on "machines" of their own. They are taken from beside the test
// program, or from the folder that DIORAMA_PROGRAMS names.
#pragma once

#include "tests/support/Eventually.h"
#include "tests/support/Processes.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

namespace diorama::test {

/// Its own sockets, locks, journals and settings.
class Machine {
public:
    Machine();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// The paths of all its files that match, such as `*.journal`.
    QStringList files(const QString& pattern) const;

    QProcessEnvironment environment;

private:
    QTemporaryDir m_folder;
};

/// It is killed when this is destroyed, or the test program dies.
class Program : public QProcess {
public:
    /// It runs in the machine's folder, or with no machine as the test program does.
    Program(const QString& name, const QStringList& arguments, const Machine* machine = nullptr);
    ~Program() override;

    /// Returns once it stands still.
    void freeze() const { freezeProcess(*this); }
    void thaw() const { thawProcess(*this); }
    /// `kill -9`; returns once it is gone.
    void crash();

    /// Waits for its exit code; -1 if it crashes or goes on.
    int result();
    /// The same after asking it to stop, as with SIGTERM.
    int stop();
    /// All its standard error so far.
    const QByteArray& errors() { return m_errors += readAllStandardError(); }

private:
    QByteArray m_errors;
};

class RelayProgram : public Program {
public:
    explicit RelayProgram(const QStringList& arguments = {"--port", "0"});

    /// Waits until it listens.
    QUrl url();
    QString link(const QString& room) { return url().toString() + '/' + room; }

private:
    QUrl m_url;
};

} // namespace diorama::test
