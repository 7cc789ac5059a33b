"""`battlepad odds`: the chances in a Battle Board battle."""
