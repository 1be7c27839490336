"""From raw tables to harmonized ones: the matcher's word, weighed with what is known of networks."""
