// One connection to an SQLite file, for one thread. Whatever fails throws an IndexFault.
#pragma once

#include "core/library/Status.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace diorama {

inline constexpr int indexVersion = 1;

class Database {
public:
    enum class Access { Read, Write };

    Database(const QString& path, Access access);

    /// Values are bound, and never part of the statement.
    QSqlQuery run(const QString& statement, const QVariantList& values = {}) const;
    /// As `QSqlQuery::next`, which alone takes a fault for the end.
    bool next(QSqlQuery& rows) const;
    /// The first value of the first row; null if there is none.
    QVariant value(const QString& statement, const QVariantList& values = {}) const;

    /// Zero for a file that has no tables yet. Throws for a newer one.
    int version() const;

private:
    /// Qt keeps connections by name, until they are removed.
    struct Registration {
        Registration();
        ~Registration() { QSqlDatabase::removeDatabase(name); }
        Q_DISABLE_COPY_MOVE(Registration)

        QString name;
    };

    [[noreturn]] void fail(const QSqlError& error) const;

    Registration m_registration;
    QSqlDatabase m_connection;
};

} // namespace diorama
