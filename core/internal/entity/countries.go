package entity

import "pith/core/internal/text"

// countries are spelt as nameKey spells them.
var countries = text.NewSet(`afghanistan albania algeria america andorra angola antiguaandbarbuda argentina armenia australia austria
	azerbaijan bahamas bahrain bangladesh barbados belarus belgium belize benin bhutan bolivia bosnia
	bosniaandherzegovina bosniaherzegovina botswana brazil britain brunei bulgaria burkinafaso burma burundi
	cambodia cameroon canada capeverde centralafricanrepublic chad chile china colombia comoros congo costarica
	croatia cuba cyprus czechia czechoslovakia czechrepublic côted'ivoire denmark djibouti dominica
	dominicanrepublic easttimor ecuador egypt elsalvador england equatorialguinea eritrea estonia eswatini ethiopia
	fiji finland france gabon gambia germany ghana greatbritain greece grenada guatemala guinea guineabissau guyana
	haiti holland honduras hungary iceland india indonesia iran iraq ireland israel italy ivorycoast jamaica japan
	jordan kazakhstan kenya kiribati korea kosovo kuwait kyrgyzstan laos latvia lebanon lesotho liberia libya
	liechtenstein lithuania luxembourg macedonia madagascar malawi malaysia maldives mali malta marshallislands
	mauritania mauritius mexico micronesia moldova monaco mongolia montenegro morocco mozambique myanmar namibia
	nauru nepal netherlands newzealand nicaragua niger nigeria northernireland northkorea northmacedonia norway oman
	pakistan palau palestine panama papuanewguinea paraguay peru philippines poland portugal qatar romania russia
	rwanda saintlucia samoa sanmarino saudiarabia scotland senegal serbia seychelles sierraleone singapore slovakia
	slovenia solomonislands somalia southafrica southkorea southsudan sovietunion spain srilanka sudan suriname
	sweden switzerland syria taiwan tajikistan tanzania thailand togo tonga trinidadandtobago tunisia turkey
	turkmenistan tuvalu türkiye uae uganda uk ukraine unitedarabemirates unitedkingdom unitedstates
	unitedstatesofamerica uruguay us usa ussr uzbekistan vanuatu venezuela vietnam wales yemen yugoslavia zambia
	zimbabwe`)
