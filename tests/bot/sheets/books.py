"""Workbooks for tests. All the people in these tests are fictional."""

import io

import xlsxwriter


def workbook(**sheets):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True, "default_date_format": "dd/mm/yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in enumerate(rows):
                sheet.write_row(line, 0, row)
    return out.getvalue()


def listed(sheet):
    return [(defect.code, defect.row, defect.column, defect.blocking) for defect in sheet.defects]
