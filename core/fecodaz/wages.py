"""Colombia's legal monthly minimum wage, in pesos, from which the fine of 3.13 is worked out."""

from collections.abc import Mapping

# A missing year is unknown: it never takes the figure of the year before.
MINIMUM_WAGES: Mapping[int, int] = {
    2006: 408_000,
    2007: 433_700,
    2008: 461_500,
    2009: 496_900,
    2010: 515_000,
    2011: 535_600,
    2012: 566_700,
    2013: 589_500,
    2014: 616_000,
    2015: 644_350,
    2016: 689_455,
    2017: 737_717,
    2018: 781_242,
    2019: 828_116,
    2020: 877_803,
    2021: 908_526,
    2022: 1_000_000,
    2023: 1_160_000,
    2024: 1_300_000,
    2025: 1_423_500,
    2026: 1_750_905,
}
