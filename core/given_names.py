"""Given names that are common in Colombia and rare as surnames.

They only hint at which end of a name without a comma holds the surnames.
"""

_NAMES = """
adriana alberto alejandra alejandro alexander alexandra alfredo alvaro ana andrea andres angela angelica
angie antonia antonio armando arturo beatriz brayan camila camilo carlos carmen carolina catalina cesar
claudia cristian cristina daniel daniela dario david diana diego edgar eduardo edwin elena emiliano emilio
emmanuel enrique ernesto esteban fabian fabio federico felipe fernanda fernando francisco gabriel gabriela
german gloria guillermo gustavo hector hernan hernando hugo ignacio isabel isabella ivan jaime jairo javier
jeronimo jesus jhon john jorge jose juan juana julian juliana julio karen kevin laura leidy leonardo liliana
lina lorena lucia luciana luis luisa luz manuel manuela marcela maria mariana mario marta martha mateo
matias mauricio miguel monica natalia nelson nicolas olga orlando oscar pablo paola patricia paula pedro
rafael ramiro raul ricardo roberto rodrigo rosa salome samuel sandra santiago sara sebastian sergio sofia
stiven tatiana tomas valentina valeria victor victoria william wilson ximena yeison
"""
COMMON_GIVEN_NAMES = frozenset(_NAMES.split())
