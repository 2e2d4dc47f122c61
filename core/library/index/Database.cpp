#include "core/library/index/Database.h"

#include "core/base/Ids.h"
#include "core/base/Text.h"

#include <QSqlError>

namespace diorama {
namespace {

IndexFault::Kind kindOfFault(const QSqlError& error) {
    enum Code {
        NoSuchTable = 1,
        Busy = 5,
        Corrupt = 11,
        LockProtocol = 15,
        Constraint = 19,
        NoDatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case NoSuchTable:
    case Corrupt:
    case Constraint:
    case NoDatabase:
        return IndexFault::Kind::Damaged;
    case Busy:
    case LockProtocol:
        return IndexFault::Kind::Busy;
    default:
        return IndexFault::Kind::Other;
    }
}

} // namespace

Database::Registration::Registration() : name("library-" + hexOf(randomBits())) {}

Database::Database(const QString& path, Access access)
    : m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name)) {
    if (!m_connection.isValid()) {
        throw IndexFault{.reason = Text::tr("The library needs Qt's SQLite driver (libqt6sql6-sqlite).")};
    }
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(access == Access::Read ? "QSQLITE_BUSY_TIMEOUT=2000;QSQLITE_OPEN_READONLY"
                                                          : "QSQLITE_BUSY_TIMEOUT=2000");
    if (!m_connection.open()) {
        fail(m_connection.lastError());
    }
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values) const {
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(statement)) {
        fail(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!query.exec()) {
        fail(query.lastError());
    }
    return query;
}

bool Database::next(QSqlQuery& rows) const {
    if (rows.next()) {
        return true;
    }
    if (rows.lastError().isValid()) {
        fail(rows.lastError());
    }
    return false;
}

QVariant Database::value(const QString& statement, const QVariantList& values) const {
    QSqlQuery rows = run(statement, values);
    return next(rows) ? rows.value(0) : QVariant();
}

int Database::version() const {
    const int version = value("PRAGMA user_version").toInt();
    if (version > indexVersion) {
        throw IndexFault::newer();
    }
    return version;
}

void Database::fail(const QSqlError& error) const {
    throw IndexFault{kindOfFault(error), Text::tr("Cannot use the library's index, %1: %2")
                                             .arg(m_connection.databaseName(), error.databaseText())};
}

} // namespace diorama
