#include "ui/panels/problems/ProblemModel.h"

namespace diorama {

void ProblemModel::show(const ProblemList& list) {
    reflow([&] {
        m_list = list;
        m_rows.clear();
        for (Problem::Cause cause : allProblemCauses) {
            const qsizetype first = m_list.firstRowOf(cause);
            const qsizetype count = std::min(m_list.countOf(cause), maxListedProblems);
            if (count > 0) {
                m_rows.push_back({cause});
            }
            for (qsizetype row = first; row < first + count; ++row) {
                m_rows.push_back({cause, &m_list.at(row)});
            }
        }
        return std::ssize(m_rows);
    });
}

RowId ProblemModel::idAt(int row) const {
    const auto [cause, problem] = m_rows[row];
    return problem ? RowId(quint64(problem->key), qHashMulti(0, int(cause), problem->part, problem->detail))
                   : RowId(0, quint64(cause));
}

int ProblemModel::rowOfId(RowId id) const {
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const Problem* problem = problemAt(row);
        if ((problem ? problem->key : noKey) == Key{id.first} && idAt(row) == id) {
            return row;
        }
    }
    return -1;
}

QString ProblemModel::textAt(int row) const {
    return problemAt(row) ? m_list.textOf(*problemAt(row)) : labelOf(causeAt(row));
}

} // namespace diorama
