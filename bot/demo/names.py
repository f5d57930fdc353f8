"""Names common in Colombia, commonest first, from which fictional people are put together."""
# ruff: noqa: SIM905

SURNAMES = """
Rodríguez Martínez García Gómez López González Hernández Sánchez Pérez Ramírez Díaz Torres Muñoz Rojas
Moreno Vargas Ortiz Jiménez Castro Gutiérrez Álvarez Valencia Ruiz Suárez Herrera Romero Quintero Morales
Giraldo Mosquera Rivera Marín Flórez Castillo Cárdenas Mejía Ramos Osorio Cardona Medina Peña Mendoza Salazar
Guerrero Parra Zapata Restrepo Cortés Guzmán Ospina Acosta Arias Reyes Correa Molina Rincón Cruz Londoño
Silva Orozco Montoya Velásquez Ríos Contreras Castaño Hurtado Caicedo Vásquez Sierra Agudelo Escobar Murillo
Ortega Jaramillo Henao Patiño Córdoba Delgado León Garzón Méndez Fernández Vega Palacios Franco Castañeda
Pineda Beltrán Lozano Carvajal Mora Arango Ávila Bedoya Alzate Duque Pardo Trujillo Vélez Aguirre Camacho
Navarro Rivas Serna Gil Bernal Calderón Núñez Padilla Barrera Pacheco Buitrago Acevedo Fonseca Forero Pinzón
Bermúdez Becerra Rueda Durán Soto Toro Uribe Villa Zuluaga Zambrano Benavides Bonilla Bolaños Cabrera Campos
Cano Carrillo Chaparro Chávez Cifuentes Cuéllar Daza Duarte Echeverri Espinosa Estrada Fajardo Figueroa
Fuentes Galeano Gallego Galvis Gaviria Guevara Hoyos Ibarra Lara Leal Lizarazo Loaiza Macías Maldonado
Manrique Márquez Mesa Miranda Montaño Montes Naranjo Narváez Nieto Niño Ocampo Ochoa Olaya Ordóñez Orjuela
Oviedo Pabón Páez Peláez Perdomo Pinilla Polo Porras Posada Prada Prieto Puentes Pulido Quiceno Quiñones
Quiroga Rangel Rendón Rengifo Riascos Roa Robayo Rosero Rubio Saavedra Salamanca Salcedo Salgado Sandoval
Santos Sarmiento Sepúlveda Serrano Solano Tamayo Téllez Tovar Triana Urrego Valderrama Vallejo Vanegas
Velandia Vera Vergara Vidal Villamizar Villegas Yepes Zamora Zúñiga Amaya Angulo Arboleda Arévalo Ariza
Arrieta Ayala Barrios Bautista Betancur Blanco Bohórquez Botero Bravo Burbano Bustos Caballero Cáceres
Camargo Cantillo Cuesta Enríquez Erazo Gamboa Granados Guarín Higuera Insuasti Lemus Mantilla Obando
""".split()

WOMEN = """
María Laura Ana Valentina Daniela Sofía Camila Paula Diana Isabella Mariana Sara Natalia Andrea Carolina
Luisa Juliana Gabriela Sandra Claudia Ángela Luz Adriana Alejandra Catalina Manuela Salomé Luciana Lina
Paola Patricia Gloria Mónica Marcela Liliana Tatiana Jimena Viviana Lorena Johana Yolanda Beatriz Carmen
Rosa Elena Inés Lucía Antonia Emilia Victoria Melissa Karen Érika Leidy Milena Nubia Olga Pilar Rocío Silvia
""".split()

MEN = """
Juan Carlos José Luis Andrés Santiago David Jorge Daniel Sebastián Diego Miguel Alejandro Felipe Camilo
Samuel Nicolás Mateo Javier Óscar Julián Fernando Jhon Cristian Pedro Manuel Esteban Gabriel Tomás Martín
Jerónimo Emiliano Ricardo Mauricio Álvaro Jaime Héctor Édgar Fabio Germán Gustavo Hernán Iván Jairo Wilson
Rafael Sergio Simón Víctor Alberto Alonso Arturo César Eduardo Enrique Fabián Hugo Nelson Orlando Rubén
""".split()

LIGAS = """
Bogotá Antioquia Valle Santander Atlántico Cundinamarca Bolívar Boyacá Risaralda Tolima Nariño Caldas Meta
Huila Quindío Cauca
""".split()
